# The defaults are in config.yaml. `message` replaces the validator's own wording.
$schema: https://json-schema.org/draft/2020-12/schema
type: object
additionalProperties: false
properties:
  seed: {type: integer, minimum: 0, maximum: 2147483647}
  mirror: {type: [string, "null"]}
  entities:
    type: object
    additionalProperties: false
    properties:
      corpora: {type: array, items: {$ref: "#/$defs/corpus"}}
      classes: {anyOf: [{const: auto}, {$ref: "#/$defs/count"}], message: must be auto or a number of classes}
      encoder: {type: [string, "null"]}
      shards: {$ref: "#/$defs/count"}
      features:
        type: object
        additionalProperties: false
        properties:
          n: {$ref: "#/$defs/count"}
          window: {$ref: "#/$defs/count"}
          unit: {enum: [word, lemma]}
      p: {$ref: "#/$defs/positive"}
      q: {$ref: "#/$defs/positive"}
      inflation: {$ref: "#/$defs/inflation"}
      sweep:
        type: object
        additionalProperties: false
        properties:
          p: {type: array, minItems: 1, items: {$ref: "#/$defs/positive"}}
          q: {type: array, minItems: 1, items: {$ref: "#/$defs/positive"}}
          inflation: {type: array, minItems: 1, items: {$ref: "#/$defs/inflation"}}
      methods:
        type: array
        items:
          type: object
          additionalProperties: false
          properties:
            name: {$ref: "#/$defs/name"}
            similarity: {$ref: "#/$defs/function"}
            clustering: {$ref: "#/$defs/function"}
            clusters: {$ref: "#/$defs/source"}
            corpus: {$ref: "#/$defs/name"}
          required: [name]
          oneOf: [{required: [similarity]}, {required: [clustering]}, {required: [clusters]}]
          message: a method has a name and one of similarity, clustering and clusters
  ontology:
    type: object
    additionalProperties: false
    properties:
      language: {$ref: "#/$defs/language"}
      dictionaries: {type: array, items: {$ref: "#/$defs/source"}}
      hypernyms: {type: array, items: {$ref: "#/$defs/source"}}
      vectors: {$ref: "#/$defs/optional_source"}
      gold: {$ref: "#/$defs/optional_source"}
      holdout:
        type: object
        additionalProperties: false
        properties:
          source: {$ref: "#/$defs/name"}
          share: {type: number, exclusiveMinimum: 0, exclusiveMaximum: 1}
      infer: {type: boolean, message: must be true or false}
      edge_weights: {enum: [ones, count, cosine]}
      baselines:
        type: array
        uniqueItems: true
        items:
          enum: [unclustered, cw-top, cw-lin, cw-log, maxmax, watset-original, watset-cw-cw, watset-cw-mcl, watset-mcl-cw, watset-mcl-mcl]
      seeds: {$ref: "#/$defs/count"}
      largest_concept: {$ref: "#/$defs/count"}
      projection:
        type: object
        additionalProperties: false
        properties:
          clusters: {type: array, minItems: 1, items: {$ref: "#/$defs/count"}}
          ridge: {$ref: "#/$defs/positive"}
          neighbours: {$ref: "#/$defs/count"}
      link_threshold: {type: number, minimum: 0, maximum: 1}
      pivot: {$ref: "#/$defs/optional_source"}
      translations: {type: array, items: {$ref: "#/$defs/source"}}
      expand: {type: boolean, message: must be true or false}
      encoder: {type: [string, "null"]}
      shards: {$ref: "#/$defs/count"}
      pivot_gold: {$ref: "#/$defs/optional_source"}
      lexicon:
        type: object
        additionalProperties: false
        properties:
          id: {type: string, pattern: "^[A-Za-z][A-Za-z0-9_-]*$", message: "must be a Latin letter, then letters, digits, - or _"}
          name: {type: string}
          version: {type: string, message: 'must be text: put it in quotes, as in "1.10"'}
          licence: {type: string}
          email: {type: string}
          citation: {type: string}
          url: {type: string}
      corrections: {$ref: "#/$defs/optional_source"}
      previous: {$ref: "#/$defs/optional_source"}
      methods:
        type: array
        items:
          type: object
          additionalProperties: false
          properties:
            name: {$ref: "#/$defs/name"}
            clustering: {$ref: "#/$defs/function"}
            clusters: {$ref: "#/$defs/source"}
          required: [name]
          oneOf: [{required: [clustering]}, {required: [clusters]}]
          message: a method has a name and one of clustering and clusters
$defs:
  count: {type: integer, minimum: 1}
  positive: {type: number, exclusiveMinimum: 0}
  inflation: {type: number, exclusiveMinimum: 1}
  name: {type: string, pattern: "^[\\w-]+$", message: "a name is made of letters, digits, - and _"}
  language: {type: string, pattern: "^[a-z]{2,3}$", message: 'must be a lower-case language code, such as fr'}
  function: {type: string, pattern: "^.+\\.py:\\w+$", message: "must be written FILE.py:function"}
  source:
    type: [string, object]
    additionalProperties: false
    required: [path]
    properties: &source
      name: {$ref: "#/$defs/name"}
      path: {type: string}
      format: {type: string}
      language: {$ref: "#/$defs/language"}
      encoding: {type: string}
      columns:
        type: [array, object]
        items: {type: [string, integer]}
        additionalProperties: {type: [string, integer]}
      separator: {type: string, minLength: 1, maxLength: 1, message: 'must be one character, such as ";" or "\t"'}
      sheet: {type: string}
      header: {type: boolean, message: must be true or false}
      skip_broken: {type: boolean, message: must be true or false}
      not_synonyms: {type: array, items: {type: string}}
      exclude: {type: array, items: {type: string}}
      translated_into: {$ref: "#/$defs/language"}
      citation: {type: string}
      licence: {type: string}
      labelled: {type: string}
  optional_source: {if: {type: "null"}, else: {$ref: "#/$defs/source"}}
  corpus:
    type: [string, object]
    additionalProperties: false
    required: [path, language]
    properties:
      <<: *source
      labels: {$ref: "#/$defs/optional_source"}
      seeds: {$ref: "#/$defs/optional_source"}
      tagger: {type: string}
      gazetteer: {type: boolean}
      previous: {type: string}
