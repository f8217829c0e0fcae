# Everything that scripts/run and scripts/test need, with no root and no apt. See docs/installing.md.
name: caniwin
channels:
  - conda-forge
dependencies:
  - cxx-compiler
  - sel(linux): binutils
  - cmake>=3.25
  - ninja
  - qt6-main>=6.4
  - qt6-charts
  - libhwy
  - cli11
  - muparser
  - sel(linux): libseccomp
  - fonts-conda-forge
  # The tests read exports back with these, and grade solutions in each language.
  - poppler
  - librsvg
  - graphviz
  - libxml2
  - python
  - numpy
  - openjdk
  - nodejs
variables:
  CANIWIN_SKIP_INSTALL: "1"
