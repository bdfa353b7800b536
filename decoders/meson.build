library_sources += files('answer.c', 'model.c')
