unpaired_foundation = Las bases de color van por parejas, y estas reglas dejan una sin pareja
