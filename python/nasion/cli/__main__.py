from nasion.cli import main

main()
