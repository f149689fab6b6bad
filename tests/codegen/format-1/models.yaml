models:
  large-2: {title: Large, aliases: [large], ids: {cloud: cloud.large}, source: manual}
  small-1: {title: Small, deprecated: 2025-01-01, retired: 2025-06-01, source: manual}
groups:
  every-model: [large, small-1]
