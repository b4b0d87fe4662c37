# A profile of your own is a YAML file holding one of these entries, with a `name`.
large:
  encoder:
    source: ytu-ce-cosmos/turkish-e5-large
    revision: 02e2362d503bbdeafcb17143b2165c0743f9fdb1
    max_tokens: 512
    pooling: mean
    query_prompt: "Instruct: Given a Turkish search query, retrieve relevant passages written in Turkish that best answer the query\nQuery: "
  reranker:
    source: BAAI/bge-reranker-v2-m3
    revision: 953dc6f6f85a1b2dbfca4c34a2796e7dde08d41e
    max_tokens: 512
    training: {frozen_layers: 12, batch: 8}
  passage_characters: 1100
  rerank_depth: {cpu: 5, cuda: 30}

compact:
  encoder:
    source: sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2
    revision: e8f8c211226b894fcb81acc59f3b34ba3efd5f42
    max_tokens: 256
    pooling: mean
    difference: encoder-aa99908641d2.safetensors
    lower_case: true
    training: {layers: 0, passes: 4, batch: 512, rate: 0.005}
  reranker:
    source: cross-encoder/mmarco-mMiniLMv2-L12-H384-v1
    revision: 1427fd652930e4ba29e8149678df786c240d8825
    max_tokens: 256
    difference: reranker-b09853f40dd5.safetensors
    training: {frozen_layers: 6, passes: 0.08, batch: 8, rate: 0.00005}
  # A document has words enough to find its article, and reading more than six does not find it more often.
  rerank_depth: {cpu: 16, cuda: 30, cpu_documents: 6}

lexical: {}
