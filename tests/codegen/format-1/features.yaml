features:
  sampling: {title: sampling, source: manual}
