name: Public checks
on: [push, workflow_dispatch]
permissions:
  contents: read
jobs:
  check:
    runs-on: ubuntu-24.04
    timeout-minutes: 15
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-python@v7
        with:
          python-version: "3.12"
      - run: pip install -r requirements.txt
      - run: grader check {{ name }} . --html feedback.html --junit checks.xml
      - uses: actions/upload-artifact@v7
        if: always()
        with:
          name: feedback
          path: |
            feedback.html
            checks.xml
