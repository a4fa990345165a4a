no_search_for = Dla tych zasad, innych niż w najbliższej grze (różnice: { $fields }), nie ma osobnego przeszukiwania, a próbowanie wszystkich ruchów niczego nie rozstrzygnęło
