# A small spec in format 1. Every later generator must read it as it is.
format: 1
verified: 2026-02-28
sources: {manual: "https://example.com/manual"}
