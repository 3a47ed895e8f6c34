found: {en: 'Sections found: {count}', ko: '{count}곳을 찾았습니다.'}
foundMany: {en: 'Sections found: {count}. The first {shown} are shown.', ko: '{count}곳을 찾았습니다. 앞의 {shown}곳을 보여 드립니다.'}
foundInCode: {en: code, ko: 코드}
