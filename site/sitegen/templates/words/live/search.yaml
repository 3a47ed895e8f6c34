found: {en: 'Sections found: {count}', ko: '{count}곳을 찾았습니다.'}
