commands = ['generate', 'transform', 'audit']
frontend_sources += files('issue.c', 'seen.c', 'shelf.c', 'spares.c')
