commands = ['solve', 'unique', 'count']
frontend_sources += files('answer.c')
