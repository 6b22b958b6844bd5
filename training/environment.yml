name: wardrobe-training
channels:
  - conda-forge
dependencies:
  - python=3.12
  - pytorch-cpu=2.13
  - numpy=2.5
  - pillow=12.3
  - scipy=1.18
  - transformers=5.17
  - sentencepiece=0.2
  - protobuf
  - ruff=0.16
  - mypy=1.20
