commands = ['solve', 'unique', 'count', 'encode', 'decode']
frontend_sources += files('answer.c', 'numbered.c', 'outside.c')
