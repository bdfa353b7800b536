commands = ['verify']
