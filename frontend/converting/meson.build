commands = ['convert']
