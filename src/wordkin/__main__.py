from wordkin.cli import main

main()
