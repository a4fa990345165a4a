unpaired_foundation = As fundações de cor ficam em pares, e estas regras deixam uma sem par
