# A profile of your own is a YAML file holding one of these entries, with a `name`.
large:
  encoder:
    source: ytu-ce-cosmos/turkish-e5-large
    max_tokens: 512
    pooling: mean
    query_prompt: "Instruct: Given a Turkish search query, retrieve relevant passages written in Turkish that best answer the query\nQuery: "
  reranker:
    source: BAAI/bge-reranker-v2-m3
    max_tokens: 512
  rerank_depth: {cpu: 5, cuda: 30}

compact:
  encoder:
    source: sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2
    revision: e8f8c211226b894fcb81acc59f3b34ba3efd5f42
    max_tokens: 128
    pooling: mean
  reranker:
    source: cross-encoder/mmarco-mMiniLMv2-L12-H384-v1
    revision: 1427fd652930e4ba29e8149678df786c240d8825
    max_tokens: 256
  rerank_depth: {cpu: 12, cuda: 30}

lexical: {}
