family: probe
title: Probe
runs_on: server
source: manual
capabilities:
  depth: {summary: Goes deep., needs: sampling}
versions:
  probe_20250101:
    status: beta
    name: probe
    properties: plain
    fields:
      reach: {type: integer, min: 1, max: 9}
    headers: [{name: probe-2025-01-01}]
    support:
      - {is: yes, models: [every-model], source: manual}
    source: manual
  probe_20250601:
    status: stable
    extends: probe_20250101
    follows: {probe_20250101: capability-keyed}
    adds: [depth]
    fields:
      label: {use: label}
    source: "https://example.com/second"
