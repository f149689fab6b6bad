title: Probes
rules:
  one-probe:
    severity: error
    summary: Two probes.
    explanation: One is enough.
    source: manual
    relation: {kind: at-most, tools: {families: [probe]}, max: 1}
    bad: {}
    good: {}
