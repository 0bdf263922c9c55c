from rebellion.cli import main

main()
