betas:
  probe-2025-01-01: {status: current, summary: First., source: manual}
  probe-2025-06-01: {status: current, summary: Second., includes: [probe-2025-01-01], source: manual}
