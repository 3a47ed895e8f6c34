introducedIn: {en: 'Introduced in Lesson {number}: {title}', ko: '처음 배우는 곳: {number}강 {title}'}
