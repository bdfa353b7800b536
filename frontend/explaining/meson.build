commands = ['hint', 'explain', 'grade']
frontend_sources += files('lesson.c', 'pencil_marks.c')
