# Asks the service what it takes, and offers the result for review. Without the secret it does nothing.
name: Probe

on:
  schedule:
    - cron: "43 6 * * 2"
  workflow_dispatch:

permissions:
  contents: read

jobs:
  key:
    runs-on: ubuntu-latest
    timeout-minutes: 5
    outputs:
      configured: ${{ steps.look.outputs.configured }}
    steps:
      - id: look
        env:
          CONFIGURED: ${{ secrets.ANTHROPIC_API_KEY != '' }}
        run: echo "configured=$CONFIGURED" >> "$GITHUB_OUTPUT"

  probe:
    needs: key
    if: needs.key.outputs.configured == 'true'
    runs-on: ubuntu-latest
    timeout-minutes: 90
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - run: rustup update stable --no-self-update
      - run: cargo build --locked --features proxy
      - name: Probe
        env:
          ANTHROPIC_API_KEY: ${{ secrets.ANTHROPIC_API_KEY }}
        run: target/debug/toolspec probe --rules --max-requests 2000 --out probe.har --yes
      - name: Observe
        env:
          RUN: ${{ github.server_url }}/${{ github.repository }}/actions/runs/${{ github.run_id }}
        run: |
          # shellcheck disable=SC2016
          echo '# yaml-language-server: $schema=../../docs/schemas/spec.schema.json#/$defs/ObservationsFile' > observed.yaml
          target/debug/toolspec observe --source "$RUN" probe.har >> observed.yaml 2> disagreements.txt
          mv observed.yaml spec/observed/probe.yaml
      - name: Compare the exports
        run: |
          cargo build --locked --features proxy
          {
            echo '```'
            target/debug/toolspec diff docs/registry.json
            cat disagreements.txt
            echo '```'
          } >> "$GITHUB_STEP_SUMMARY"
          git add spec/observed
          git diff --cached > probe.patch
      # The recording was paid for, so it is kept even if a step fails.
      - if: always()
        uses: actions/upload-artifact@v4
        with:
          name: probe
          path: |
            probe.har
            probe.patch
            disagreements.txt
