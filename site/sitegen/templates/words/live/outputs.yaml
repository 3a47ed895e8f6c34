columnsCapped: {en: 'Only the first {columns} columns are shown.', ko: '처음 {columns}열만 보여 줍니다.'}
tableTextCapped: {en: 'Long entries in a table are cut at {characters} characters.', ko: '표의 긴 내용은 {characters}자까지만 보여 줍니다.'}
fontMissing: {en: 'The font {names} is not available here, so another is used. Korean needs no font setting.', ko: '{names} 글꼴이 없어 다른 글꼴을 씁니다. 한글은 글꼴을 설정하지 않아도 나옵니다.'}
