default: home
platforms:
  home: {title: Home, source: manual}
  cloud: {title: Cloud, own_models: true, source: manual}
groups:
  everywhere: [home, cloud]
