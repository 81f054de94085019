# Every data source that the config can name. A file is looked for in the `mirror` folder, in its Python
# package, in the cache, in its Debian package and at its address, and must have its SHA-256.

sample:
  roles: [corpus]
  format: marked
  language: fr
  citation: Four model-written French minute-by-minute reports; the matches and the people are invented
  licence: MIT
  labelled: model-labelled
  shipped: resources/sample-reports

echoes:
  roles: [corpus]
  format: whisper
  language: fr
  citation: "Gautam et al. (2024), SoccerNet-Echoes: A Soccer Game Audio Commentary Dataset"
  licence: CC BY 4.0
  labelled: model-labelled
  labels: resources/labels/echoes-names.tsv
  files:
    psg-dijon.json:
      sha256: 677827aafa2a006ea649c338d4913ca8830ea99992ad812f928257ff736a889f
      url: https://raw.githubusercontent.com/SoccerNet/sn-echoes/7105a85b7a8c1c000a31a30d0c29c388105c3de5/Dataset/whisper_v1/france_ligue-1/2016-2017/2016-09-20%20-%2022-00%20Paris%20SG%203%20-%200%20Dijon/1_asr.json
    guingamp-psg.json:
      sha256: bb580a8b89f6e504818375a3a4a0fcaaed2e67a3c48cfe6186773da47f14f6f1
      url: https://raw.githubusercontent.com/SoccerNet/sn-echoes/7105a85b7a8c1c000a31a30d0c29c388105c3de5/Dataset/whisper_v1/france_ligue-1/2016-2017/2016-12-17%20-%2019-00%20Guingamp%202%20-%201%20Paris%20SG/1_asr.json
    barcelona-psg.json:
      sha256: 5ba2ac97483bf206d4f9572a7152a820c11e2d24c61b7d5710d1f24b71a0cc2b
      url: https://raw.githubusercontent.com/SoccerNet/sn-echoes/7105a85b7a8c1c000a31a30d0c29c388105c3de5/Dataset/whisper_v1/europe_uefa-champions-league/2016-2017/2017-03-08%20-%2022-45%20Barcelona%206%20-%201%20Paris%20SG/1_asr.json
    lille-psg.json:
      sha256: 24da3af0a3e622d91ff5c2d1c53a5adf4fa83468b49d03831af79dc093a2150e
      url: https://raw.githubusercontent.com/SoccerNet/sn-echoes/7105a85b7a8c1c000a31a30d0c29c388105c3de5/Dataset/whisper_v1/france_ligue-1/2016-2017/2016-10-28%20-%2021-45%20Lille%200%20-%201%20Paris%20SG/1_asr.json

crossner-music:
  roles: [corpus]
  format: conll
  language: en
  citation: "Liu et al. (2021), CrossNER: Evaluating Cross-Domain Named Entity Recognition, music domain"
  licence: MIT; Wikipedia text
  labelled: by its authors
  files:
    train.txt:
      sha256: 3774c38e0ebbeb4b98dbfae137071e4911e8764cdb7f247599009841f68d9fb5
      url: https://raw.githubusercontent.com/zliucr/CrossNER/2e7ba2a7798c961e3f29fbc51252c5a8d40224bf/ner_data/music/train.txt
    dev.txt:
      sha256: e256f1949df52a61a3bb60095a0f41c1060843f1014b0f3d22d8371611b72e78
      url: https://raw.githubusercontent.com/zliucr/CrossNER/2e7ba2a7798c961e3f29fbc51252c5a8d40224bf/ner_data/music/dev.txt
    test.txt:
      sha256: c66e345f959ac65593f76c6b1bd8c6d75f2a6f0bc197389b2e6700d101fd094c
      url: https://raw.githubusercontent.com/zliucr/CrossNER/2e7ba2a7798c961e3f29fbc51252c5a8d40224bf/ner_data/music/test.txt

crossner-politics:
  roles: [corpus]
  format: conll
  language: en
  citation: "Liu et al. (2021), CrossNER: Evaluating Cross-Domain Named Entity Recognition, politics domain"
  licence: MIT; Wikipedia text
  labelled: by its authors
  files:
    train.txt:
      sha256: 1d8be31abb58463349496fe21b13d70114cf015294a9ff9cce77af9b83e8aa84
      url: https://raw.githubusercontent.com/zliucr/CrossNER/2e7ba2a7798c961e3f29fbc51252c5a8d40224bf/ner_data/politics/train.txt
    dev.txt:
      sha256: 4f1f30eb832f4c5fe474f67ca45e875d863bddf0bbe432262d272ef13639fa8f
      url: https://raw.githubusercontent.com/zliucr/CrossNER/2e7ba2a7798c961e3f29fbc51252c5a8d40224bf/ner_data/politics/dev.txt
    test.txt:
      sha256: 05cadc5e129d394f7f92b4a052cf4b6ea4c60878d32a833e500cf046c297455f
      url: https://raw.githubusercontent.com/zliucr/CrossNER/2e7ba2a7798c961e3f29fbc51252c5a8d40224bf/ner_data/politics/test.txt

crossner-ai:
  roles: [corpus]
  format: conll
  language: en
  citation: "Liu et al. (2021), CrossNER: Evaluating Cross-Domain Named Entity Recognition, artificial intelligence domain"
  licence: MIT; Wikipedia text
  labelled: by its authors
  files:
    train.txt:
      sha256: 484217a660f52927bd5157507c22fc103b36306364329f62f80fc8acb897b187
      url: https://raw.githubusercontent.com/zliucr/CrossNER/2e7ba2a7798c961e3f29fbc51252c5a8d40224bf/ner_data/ai/train.txt
    dev.txt:
      sha256: b47ffda6de5901a454a873feac1bebe782e54ce7edf9deb729cab3d769212eee
      url: https://raw.githubusercontent.com/zliucr/CrossNER/2e7ba2a7798c961e3f29fbc51252c5a8d40224bf/ner_data/ai/dev.txt
    test.txt:
      sha256: 7595ad386e0a98067100fe47f86811b38867a236011fee97cfaa90f778c37bcf
      url: https://raw.githubusercontent.com/zliucr/CrossNER/2e7ba2a7798c961e3f29fbc51252c5a8d40224bf/ner_data/ai/test.txt

crossner-literature:
  roles: [corpus]
  format: conll
  language: en
  citation: "Liu et al. (2021), CrossNER: Evaluating Cross-Domain Named Entity Recognition, literature domain"
  licence: MIT; Wikipedia text
  labelled: by its authors
  files:
    train.txt:
      sha256: 0647e403a85040742c2f4041cf002146a81aa2e13adda19d0e82a8bcd493c18b
      url: https://raw.githubusercontent.com/zliucr/CrossNER/2e7ba2a7798c961e3f29fbc51252c5a8d40224bf/ner_data/literature/train.txt
    dev.txt:
      sha256: 99281a51943cf7e3c2a58b3dc45c0e5ab6d329624ebf2ba6b4801c428396162f
      url: https://raw.githubusercontent.com/zliucr/CrossNER/2e7ba2a7798c961e3f29fbc51252c5a8d40224bf/ner_data/literature/dev.txt
    test.txt:
      sha256: 77267f8b3e8afe993865c64cfc605f65671f6a0ac9cba65de970f12180fed20e
      url: https://raw.githubusercontent.com/zliucr/CrossNER/2e7ba2a7798c961e3f29fbc51252c5a8d40224bf/ner_data/literature/test.txt

ler-german:
  roles: [corpus]
  format: conll
  language: de
  citation: "Leitner, Rehm and Moreno-Schneider (2020), A Dataset of German Legal Documents for Named Entity Recognition, its test set"
  licence: CC BY 4.0
  labelled: by its authors
  files:
    ler_test.conll:
      sha256: 03ef541b11773469f9b2ab0620ce8ca0bf4f5d0847f0e29be1e62877043ee76c
      url: https://raw.githubusercontent.com/elenanereiss/Legal-Entity-Recognition/f9c2b950898c56fdc328e553d5537c7611a0ffb1/data/ler_test.conll

norne:
  roles: [corpus]
  format: conllu
  language: nb
  citation: "Jørgensen et al. (2020), NorNE: Annotating Named Entities for Norwegian, its Bokmål development set"
  licence: labels CC0; the texts may not be republished alone
  labelled: by its authors
  files:
    no_bokmaal-ud-dev.conllu:
      sha256: dba752ca6dc0c628f7cf12e9131b2627be0dff082bd96311bafce40590c46f9c
      url: https://raw.githubusercontent.com/ltgoslo/norne/bd311de55b5a7fc1255aee7b088364f8271c2330/ud/nob/no_bokmaal-ud-dev.conllu

wiktionary:
  roles: [dictionary, hypernyms]
  format: wikiwordnet
  language: ru
  citation: The Russian Wiktionary's contributors, as extracted by wiki-ru-wordnet 1.0.3
  licence: CC BY-SA
  files:
    wikiwordnet.db:
      sha256: f4a23e66ddca2c458e834b4fe94a58df5e25bde33f0c2c5d6e008b85c242326d
      python: {package: wiki-ru-wordnet, path: wiki_ru_wordnet/database/wikiwordnet.db}

abramov:
  roles: [dictionary]
  format: mythes
  language: ru
  citation: N. Abramov's dictionary of Russian synonyms merged with AOT's, from LibreOffice
  licence: LGPL-2.1
  files:
    th_ru_RU_M_aot_and_v2.dat:
      sha256: b1993e269c5d631ce8777bd29f16069ff520605fdce5d07982c5a17d5c26ceec
      url: https://raw.githubusercontent.com/LibreOffice/dictionaries/871970b369c07ca3ec5182d94fdf0a01802fae67/ru_RU/th_ru_RU_M_aot_and_v2.dat
      debian: {package: mythes-ru, path: usr/share/mythes/th_ru_RU_v2.dat}

unldc:
  roles: [dictionary]
  format: unldc
  language: ru
  citation: Dikonov (2013), the Universal Dictionary of Concepts
  licence: CC BY-SA
  files:
    russian-synsets.csv:
      sha256: 4feebdb38d70979e057d5080cd3f4778bd84005076eb1763485a13407158b1d9
      url: https://raw.githubusercontent.com/dikonov/Universal-Dictionary-of-Concepts/0233d3b8cb469bfbbb7de36e612aa823982b8d37/data/misc/russian-synsets.csv

navec-news:
  roles: [vectors]
  format: navec
  language: ru
  citation: The Natasha project's Navec vectors, trained on news
  licence: MIT
  files:
    navec_news_v1_1B_250K_300d_100q.tar:
      sha256: f07270833d78523edc5781538d67038e95b43975e4a7ae757c693b687f9cbfca
      python: {package: natasha, path: natasha/data/emb/navec_news_v1_1B_250K_300d_100q.tar}

ruwordnet:
  roles: [gold]
  format: ruwordnet
  language: ru
  citation: Loukachevitch et al., RuWordNet (2020), its verbs and adjectives
  licence: non-commercial use
  labelled: by its authors
  files:
    synsets.V.xml:
      sha256: 4d15dd1cc90ddb2b1aa056fa467a600f925244b2a0af78c461e1aa6b5cde3e9c
      url: https://raw.githubusercontent.com/avidale/python-ruwordnet/83aaa7c86f2570cef4963658d1064cc56b7e157d/data/rwn-2020/synsets.V.xml
    synsets.A.xml:
      sha256: 38e35fe4622f330bdb9c71724c1f8172f09110b88c3f48b9a06cfa266c964c48
      url: https://raw.githubusercontent.com/avidale/python-ruwordnet/83aaa7c86f2570cef4963658d1064cc56b7e157d/data/rwn-2020/synsets.A.xml
    synset_relations.V.xml:
      sha256: 6fba34a6ea01d42a66f6a55d27341da1fca5c5943a34dbcb0dc06eccb6c2bd64
      url: https://raw.githubusercontent.com/avidale/python-ruwordnet/83aaa7c86f2570cef4963658d1064cc56b7e157d/data/rwn-2020/synset_relations.V.xml

omw-russian:
  roles: [dictionary, gold]
  format: omw
  language: ru
  citation: The Open Multilingual Wordnet's Russian wordnet, from the English Wiktionary's translations
  licence: CC BY-SA
  labelled: by Wiktionary's contributors, aligned automatically
  files:
    wn-wikt-rus.tab:
      sha256: bdb2f68c2ba46ca89e131b6b3c5bd14fdbb2c2f00a9dc7cb1dd24e00f08c6751
      url: https://raw.githubusercontent.com/omwn/omw-data/f75be19ec590da12a7a5665e361690b5badb7a25/wns/wikt/wn-wikt-rus.tab

wordnet-3.0:
  roles: [pivot]
  format: wndb
  language: en
  citation: Princeton University (2006), WordNet 3.0, with the ids of the Collaborative Interlingual Index (Bond et al. 2016)
  licence: WordNet 3.0 licence; CILI is CC BY 4.0
  files:
    data.noun:
      sha256: fea17d2f9656611334eac790e5d69e47645fa180c4aa481fb4cd9b3520754ca2
      debian: {package: wordnet-base, path: usr/share/wordnet/data.noun}
    data.verb:
      sha256: adcf43e35b581e8036d8b5a52d63d9cd3d3b4870b2720d3c03c799df44777bc2
      debian: {package: wordnet-base, path: usr/share/wordnet/data.verb}
    data.adj:
      sha256: c89120dfc1f046ddff4a631bf9b7e9fa1a36b5e86565a23bf82dbe14f30b88a7
      debian: {package: wordnet-base, path: usr/share/wordnet/data.adj}
    data.adv:
      sha256: 444a63bf3955080ab7524f5079cfc07ff9bc682cb98bdb1db73b0fb9829f1139
      debian: {package: wordnet-base, path: usr/share/wordnet/data.adv}
    index.noun:
      sha256: a490d99d93d017bf4822fe2f0ffa51fd73911ce271dc7535fade21f8814b5a04
      debian: {package: wordnet-base, path: usr/share/wordnet/index.noun}
    index.verb:
      sha256: e2ac24816c3a8289dcb72aaa9cf8db81fdf25ec34d792bfc96ac5b7a20c8b4ae
      debian: {package: wordnet-base, path: usr/share/wordnet/index.verb}
    index.adj:
      sha256: c9865d7b4d1f805bdef82ccdcea5282436e23083e6f6f1b33e716327c4eda810
      debian: {package: wordnet-base, path: usr/share/wordnet/index.adj}
    index.adv:
      sha256: 6f5465ed5758fe9c8a2f7ec17b1300f3aa875756c70ff7cba162f7e71bcf88ea
      debian: {package: wordnet-base, path: usr/share/wordnet/index.adv}
    ili-map-pwn30.tab:
      sha256: 13b6741395a8bdf20e5a19686ffa49167653696d4f523db17a79dce3211a6627
      url: https://raw.githubusercontent.com/globalwordnet/cili/dfc99e15e11e5b20e143f29386220d7b69805628/ili-map-pwn30.tab
      mirrored: cili

mueller:
  roles: [translations]
  format: dictd
  language: en
  translated_into: ru
  citation: V. K. Mueller's English-Russian dictionary, 7th edition
  licence: GPL-2.0-or-later
  files:
    mueller7.index:
      sha256: 59db16be7c6ecc404c8f75081a3d4e38504e6ad1976a1634e78a7b1bb97a53fa
      debian: {package: mueller7-dict, path: usr/share/dictd/mueller7.index}
    mueller7.dict.dz:
      sha256: 8dc3d87cbffa73cbbd6b3d455070b6ba11dc6518338c7c41bd1dc6309354b9c8
      debian: {package: mueller7-dict, path: usr/share/dictd/mueller7.dict.dz}

pawn:
  roles: [pivot_gold]
  format: pawn
  citation: Khodak et al. (2017), Automated WordNet Construction Using Word Embeddings; its Russian and French test sets
  licence: MIT
  labelled: by its authors' judges
  files:
    testset.zip:
      sha256: c73ca57effb4c4d27cc5a6451f699b70f1e42ef219a5e8c0b64817c65761bd29
      url: https://raw.githubusercontent.com/mkhodak/pawn/fe5eb1bb8767f6b29fc487e0a8fd2c9b65d0d4fc/testset.zip
