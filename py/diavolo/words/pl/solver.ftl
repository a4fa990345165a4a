unpaired_foundation = Bazy barwne tworzą pary, a przy tych zasadach jedna zostaje bez pary
