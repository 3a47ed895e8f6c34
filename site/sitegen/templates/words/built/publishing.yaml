# The Korean ends in a consonant, as "12강" does, so the particle that follows the link still fits.
draftInText: {en: a forthcoming lesson, ko: 준비 중인 단원}
draftTitle: {en: '[Draft] {title}', ko: '[초안] {title}'}
notFound: {en: There is no page at this address., ko: 이 주소에는 페이지가 없습니다.}
