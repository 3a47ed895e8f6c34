pageNotSaved: {en: 'You are offline, and this page has not been saved.', ko: '네트워크가 끊겨 있고, 이 페이지는 아직 저장되지 않았습니다.'}
toCourseMap: {en: To the course map, ko: 강의 지도로}
