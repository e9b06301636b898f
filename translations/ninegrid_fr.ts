<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fr" sourcelanguage="en">
<context>
    <name>QCocoaMenuItem</name>
    <message>
        <source>Copy</source>
        <translation>Copier</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Coller</translation>
    </message>
</context>
<context>
    <name>ninegrid::AboutPage</name>
    <message>
        <source>About Ninegrid</source>
        <translation>À propos de Ninegrid</translation>
    </message>
    <message>
        <source>Your games are kept in %1.</source>
        <translation>Vos parties sont conservées dans %1.</translation>
    </message>
    <message>
        <source>Sudoku, alone or racing friends</source>
        <translation>Le sudoku, en solo ou en course entre amis</translation>
    </message>
    <message>
        <source>Free software under the MIT licence. It uses Qt %1 under the LGPL.</source>
        <translation>Logiciel libre sous licence MIT. Il utilise Qt %1 sous licence LGPL.</translation>
    </message>
</context>
<context>
    <name>ninegrid::AccessibleCell</name>
    <message>
        <source>%1, given</source>
        <translation>%1, donné</translation>
    </message>
    <message>
        <source>%1, entered</source>
        <translation>%1, saisi</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>vide</translation>
    </message>
    <message>
        <source>notes %1</source>
        <translation>notes %1</translation>
    </message>
    <message>
        <source>clash</source>
        <translation>conflit</translation>
    </message>
    <message>
        <source>wrong</source>
        <translation>faux</translation>
    </message>
    <message>
        <source>Row %1, column %2: %3</source>
        <extracomment>Read aloud for a cell. %3 is a list such as &quot;7, entered, clash&quot;.</extracomment>
        <translation>Ligne %1, colonne %2&#xa0;: %3</translation>
    </message>
    <message>
        <source>corner marks %1</source>
        <translation>notes de coin %1</translation>
    </message>
    <message>
        <source>after the bookmark</source>
        <translation>après le signet</translation>
    </message>
    <message>
        <source>picked out</source>
        <extracomment>The cell is one of those that &quot;Show one digit&quot; or &quot;Show cells with two notes&quot; picks out.</extracomment>
        <translation>mise en évidence</translation>
    </message>
    <message>
        <source>its digit is not noted</source>
        <translation>son chiffre n’est pas noté</translation>
    </message>
    <message>
        <source>Its cage is %1.</source>
        <extracomment>Read aloud. %1 is a list of cells: &quot;R1C3, R1C4 and R2C3&quot;.</extracomment>
        <translation>Sa cage comprend %1.</translation>
    </message>
    <message>
        <source>It clashes with row %1, column %2.</source>
        <translation>Conflit avec la ligne %1, colonne %2.</translation>
    </message>
    <message>
        <source>The cells of %1 are %2.</source>
        <extracomment>Read aloud. %1 is a clue, &quot;the thermometer at R1C3&quot;, and %2 lists its cells in their order.</extracomment>
        <translation>Voici les cases que couvre %1&#xa0;: %2.</translation>
    </message>
</context>
<context>
    <name>ninegrid::AtomicFile</name>
    <message>
        <source>%1 could not be saved: the disk is full.</source>
        <translation>Impossible d’enregistrer %1&#xa0;: le disque est plein.</translation>
    </message>
    <message>
        <source>%1 could not be saved: its folder does not exist.</source>
        <translation>Impossible d’enregistrer %1&#xa0;: son dossier n’existe pas.</translation>
    </message>
    <message>
        <source>%1 could not be saved: writing there is not allowed.</source>
        <translation>Impossible d’enregistrer %1&#xa0;: l’écriture n’y est pas autorisée.</translation>
    </message>
</context>
<context>
    <name>ninegrid::BoardWidget</name>
    <message>
        <source>Sudoku board</source>
        <translation>Grille de sudoku</translation>
    </message>
</context>
<context>
    <name>ninegrid::Booklet</name>
    <message>
        <source>Solution %1</source>
        <extracomment>Captions on paper; %1 is the puzzle&apos;s number.</extracomment>
        <translation>Solution %1</translation>
    </message>
    <message>
        <source>Puzzle %1</source>
        <translation>Grille %1</translation>
    </message>
    <message>
        <source>Solution: %1</source>
        <extracomment>A caption on paper; %1 is the puzzle&apos;s name.</extracomment>
        <translation>Solution&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>ninegrid::CalendarPage</name>
    <message>
        <source>Daily puzzles</source>
        <translation>Grilles du jour</translation>
    </message>
    <message>
        <source>Next month</source>
        <translation>Mois suivant</translation>
    </message>
    <message>
        <source>Previous month</source>
        <translation>Mois précédent</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <extracomment>A month and its year: &quot;March 2027&quot;.</extracomment>
        <translation>%1 %2</translation>
    </message>
</context>
<context>
    <name>ninegrid::ClueReasons</name>
    <message>
        <source>%1 is %2.</source>
        <extracomment>%1 is a cell, and %2 a digit.</extracomment>
        <translation>%1 vaut %2.</translation>
    </message>
    <message>
        <source>%1 can only be %2.</source>
        <extracomment>%1 is a cell, and %2 lists digits: &quot;3 or 5&quot;.</extracomment>
        <translation>%1 ne peut valoir que %2.</translation>
    </message>
    <message>
        <source>With the digits that are written, that can only be %1 = %2.</source>
        <extracomment>%1 is a sum, such as &quot;2+6&quot;, and %2 its total.</extracomment>
        <translation>Avec les chiffres déjà écrits, ce ne peut être que %1 = %2.</translation>
    </message>
    <message>
        <source>%1 with %2</source>
        <extracomment>Two digits that go together: &quot;2 with 4&quot;.</extracomment>
        <translation>%1 avec %2</translation>
    </message>
    <message>
        <source>Their candidates allow only %1.</source>
        <extracomment>%1 lists pairs: &quot;2 with 4 or 4 with 8&quot;.</extracomment>
        <translation>Leurs candidats ne permettent que %1.</translation>
    </message>
    <message>
        <source>With %1 in one of them, no digit would do for the other.</source>
        <extracomment>%1 lists digits: &quot;5, 7 or 9&quot;.</extracomment>
        <translation>Avec %1 dans l’une des cases, aucun chiffre ne conviendrait à l’autre.</translation>
    </message>
    <message>
        <source>Neither cell can be %1, so neither can be %2.</source>
        <extracomment>%1 and %2 list digits: &quot;3 or 5&quot;.</extracomment>
        <translation>Aucune des deux cases ne peut valoir %1, donc aucune ne peut valoir %2.</translation>
    </message>
    <message>
        <source>With %1 in %2, no digit would do for %3.</source>
        <extracomment>%1 lists digits: &quot;5, 7 or 9&quot;. %2 and %3 are cells.</extracomment>
        <translation>Avec %1 en %2, aucun chiffre ne conviendrait en %3.</translation>
    </message>
    <message>
        <source>%1 cannot be %2, so %3 cannot be %4.</source>
        <extracomment>%1 and %3 are cells. %2 and %4 list digits: &quot;3 or 5&quot;.</extracomment>
        <translation>%1 ne peut pas valoir %2, donc %3 ne peut pas valoir %4.</translation>
    </message>
    <message numerus="yes">
        <source>%1 has %n cell(s) after it, so it is at most %2.</source>
        <extracomment>%1 is a cell, and %2 a digit.</extracomment>
        <translation>
            <numerusform>%1 a %n case après elle, et vaut donc au plus %2.</numerusform>
            <numerusform>%1 a %n cases après elle, et vaut donc au plus %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 has %n cell(s) before it, so it is at least %2.</source>
        <translation>
            <numerusform>%1 a %n case avant elle, et vaut donc au moins %2.</numerusform>
            <numerusform>%1 a %n cases avant elle, et vaut donc au moins %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is at most %2.</source>
        <extracomment>%1 is a cell, and %2 a digit.</extracomment>
        <translation>%1 vaut au plus %2.</translation>
    </message>
    <message>
        <source>%1 is at least %2.</source>
        <translation>%1 vaut au moins %2.</translation>
    </message>
    <message numerus="yes">
        <source>%1 lies %n cell(s) before it, so it is at most %2.</source>
        <extracomment>%1 is a cell, and %2 a digit. &quot;It&quot; is the cell of the sentence before.</extracomment>
        <translation>
            <numerusform>%1 se trouve %n case avant, et vaut donc au plus %2.</numerusform>
            <numerusform>%1 se trouve %n cases avant, et vaut donc au plus %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 lies %n cell(s) after it, so it is at least %2.</source>
        <extracomment>%1 is a cell, and %2 a digit. &quot;It&quot; is the cell of the sentence before.</extracomment>
        <translation>
            <numerusform>%1 se trouve %n case après, et vaut donc au moins %2.</numerusform>
            <numerusform>%1 se trouve %n cases après, et vaut donc au moins %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>Its cells have too few digits left for that.</source>
        <translation>Il reste trop peu de chiffres à ses cases pour cela.</translation>
    </message>
    <message>
        <source>The rest follows in the same way.</source>
        <translation>Le reste se déduit de la même façon.</translation>
    </message>
    <message>
        <source>They make at least %1.</source>
        <extracomment>&quot;They&quot; are the digits on an arrow, and %1 is a number.</extracomment>
        <translation>Ils font au moins %1.</translation>
    </message>
    <message>
        <source>They make at most %1.</source>
        <translation>Ils font au plus %1.</translation>
    </message>
    <message>
        <source>With %1 in %2 they would make at least %3, and they may not make more than %4.</source>
        <extracomment>%1 is a digit, %2 a cell, and %3 and %4 are numbers.</extracomment>
        <translation>Avec un %1 en %2, ils feraient au moins %3, or ils ne doivent pas dépasser %4.</translation>
    </message>
    <message>
        <source>With %1 in %2 they would make at most %3, and they may not make less than %4.</source>
        <extracomment>%1 is a digit, %2 a cell, and %3 and %4 are numbers.</extracomment>
        <translation>Avec un %1 en %2, ils feraient au plus %3, or ils doivent faire au moins %4.</translation>
    </message>
    <message>
        <source>No choice of their candidates makes %1.</source>
        <extracomment>&quot;They&quot; are the digits on an arrow, and %1 is a digit.</extracomment>
        <translation>Aucun choix de candidats sur la flèche ne fait %1.</translation>
    </message>
    <message>
        <source>With %1 in %2, the remaining %4 could not be made in %3.</source>
        <extracomment>%1 is a digit, %2 a cell, %3 one or more other cells and %4 a number.</extracomment>
        <translation>Avec un %1 en %2, il resterait %4 à obtenir en %3, ce qui est impossible.</translation>
    </message>
    <message>
        <source>With %1 in %2, no choice of the other cells’ candidates makes the sum come out.</source>
        <extracomment>%1 is a digit, and %2 a cell.</extracomment>
        <translation>Avec un %1 en %2, aucun choix de candidats dans les autres cases ne donne la bonne somme.</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <extracomment>A run of digits: &quot;2 to 5&quot;.</extracomment>
        <translation>de %1 à %2</translation>
    </message>
    <message>
        <source>Its cells can only make %1.</source>
        <extracomment>%1 lists runs: &quot;1 to 4 or 2 to 5&quot;.</extracomment>
        <translation>Ses cases ne peuvent contenir que les chiffres %1.</translation>
    </message>
    <message>
        <source>With %1 in %2, the other cells could not hold the rest.</source>
        <extracomment>%1 is a digit, and %2 a cell.</extracomment>
        <translation>Avec un %1 en %2, les autres cases ne pourraient pas contenir le reste.</translation>
    </message>
    <message>
        <source>No circle is lower than %1 or higher than %2, so the line lies strictly between these.</source>
        <extracomment>%1 and %2 are digits.</extracomment>
        <translation>Aucun cercle ne vaut moins de %1 ni plus de %2&#xa0;: les chiffres de la ligne sont donc strictement entre les deux.</translation>
    </message>
    <message>
        <source>They leave no room for another digit in %1.</source>
        <extracomment>&quot;They&quot; are the digits that a circle lists, and %1 is one or more cells.</extracomment>
        <translation>Ces chiffres ne laissent de place à aucun autre en %1.</translation>
    </message>
    <message>
        <source>Of those cells, only %2 can take the %1.</source>
        <extracomment>%1 is a digit, and %2 one or more cells.</extracomment>
        <translation>Parmi ces cases, le %1 ne peut aller qu’en %2.</translation>
    </message>
    <message>
        <source>With the candidates that are left, that needs the digit %1 in %2.</source>
        <extracomment>%1 is a digit, and %2 lists cells.</extracomment>
        <translation>Avec les candidats qui restent, il faut pour cela le chiffre %1 en %2.</translation>
    </message>
    <message>
        <source>Without the digit %1 in %2 they would make at least %3, and they may not make more than %4.</source>
        <extracomment>%1 is a digit, %2 lists cells, %3 is a sum such as &quot;2+3+4 = 9&quot;, and %4 a number.</extracomment>
        <translation>Sans le chiffre %1 en %2, ils feraient au moins %3, or ils ne doivent pas dépasser %4.</translation>
    </message>
    <message>
        <source>Without the digit %1 in %2 they would make at most %3, and they may not make less than %4.</source>
        <extracomment>%1 is a digit, %2 lists cells, %3 is a sum such as &quot;2+3+4 = 9&quot;, and %4 a number.</extracomment>
        <translation>Sans le chiffre %1 en %2, ils feraient au plus %3, or ils doivent faire au moins %4.</translation>
    </message>
    <message>
        <source>With %1 in %2, the line’s digits could not all lie between the circles.</source>
        <extracomment>%1 lists digits: &quot;3 or 5&quot;. %2 is a cell.</extracomment>
        <translation>Avec %1 en %2, les chiffres de la ligne ne pourraient pas tous se trouver entre les cercles.</translation>
    </message>
</context>
<context>
    <name>ninegrid::ClueWords</name>
    <message>
        <source>The digits in a dashed cage differ, and add up to its sum.</source>
        <translation>Les chiffres d’une cage en pointillé sont différents et totalisent sa somme.</translation>
    </message>
    <message>
        <source>the %3 cage at %1</source>
        <extracomment>Here and in the other clues&apos; words, %1 and %2 are cells, and %3 is a number or lists digits.</extracomment>
        <translation>la cage de %3 en %1</translation>
    </message>
    <message>
        <source>The digits in the cage at %1 differ, and add up to %3.</source>
        <translation>Les chiffres de la cage en %1 sont différents et totalisent %3.</translation>
    </message>
    <message>
        <source>The digits in a dashed cage without a sum differ.</source>
        <translation>Les chiffres d’une cage en pointillé sans somme sont différents.</translation>
    </message>
    <message>
        <source>the cage at %1</source>
        <translation>la cage en %1</translation>
    </message>
    <message>
        <source>The digits in the cage at %1 differ.</source>
        <translation>Les chiffres de la cage en %1 sont différents.</translation>
    </message>
    <message>
        <source>Digits rise along a thermometer, from its bulb.</source>
        <translation>Les chiffres croissent le long d’un thermomètre, à partir de son bulbe.</translation>
    </message>
    <message>
        <source>the thermometer at %1</source>
        <translation>le thermomètre en %1</translation>
    </message>
    <message>
        <source>Digits rise along the thermometer from its bulb at %1.</source>
        <translation>Les chiffres croissent le long du thermomètre, à partir de son bulbe en %1.</translation>
    </message>
    <message>
        <source>The digits on an arrow add up to the number in its oval, read from the left or from the top.</source>
        <translation>Les chiffres d’une flèche totalisent le nombre de son ovale, lu de gauche à droite ou de haut en bas.</translation>
    </message>
    <message>
        <source>the arrow from %1</source>
        <translation>la flèche partant de %1</translation>
    </message>
    <message>
        <source>The digits on the arrow add up to the number in the oval at %1.</source>
        <translation>Les chiffres de la flèche totalisent le nombre de l’ovale en %1.</translation>
    </message>
    <message>
        <source>The digits on an arrow add up to the digit in its circle.</source>
        <translation>Les chiffres d’une flèche totalisent le chiffre de son cercle.</translation>
    </message>
    <message>
        <source>The digits on the arrow add up to the circle at %1.</source>
        <translation>Les chiffres de la flèche totalisent le chiffre du cercle en %1.</translation>
    </message>
    <message>
        <source>The digits in a small circle all stand in the four cells around it.</source>
        <translation>Les chiffres d’un petit cercle figurent tous dans les quatre cases qui l’entourent.</translation>
    </message>
    <message>
        <source>the circle with %3 at %1</source>
        <translation>le cercle marqué %3 en %1</translation>
    </message>
    <message>
        <source>The four cells around the circle at %1 must hold %3.</source>
        <translation>Les quatre cases autour du cercle en %1 doivent contenir %3.</translation>
    </message>
    <message>
        <source>The digits on a line between two circles are higher than one circle and lower than the other.</source>
        <translation>Les chiffres d’une ligne reliant deux cercles sont plus grands que celui d’un cercle et plus petits que celui de l’autre.</translation>
    </message>
    <message>
        <source>the line from %1 to %2</source>
        <translation>la ligne reliant %1 à %2</translation>
    </message>
    <message>
        <source>The digits on the line from %1 to %2 lie between those in its two circles.</source>
        <translation>Les chiffres de la ligne reliant %1 à %2 sont compris entre ceux de ses deux cercles.</translation>
    </message>
    <message>
        <source>A number outside the grid is the sum of the diagonal that it points along. Digits may repeat there.</source>
        <translation>Un nombre hors de la grille est la somme de la diagonale qu’il désigne. Les chiffres peuvent s’y répéter.</translation>
    </message>
    <message>
        <source>the %3 diagonal from %1</source>
        <translation>la diagonale de somme %3 partant de %1</translation>
    </message>
    <message>
        <source>The diagonal from %1 adds up to %3.</source>
        <translation>Les chiffres de la diagonale partant de %1 totalisent %3.</translation>
    </message>
    <message>
        <source>A broad purple line holds consecutive digits, in any order.</source>
        <translation>Une large ligne violette contient des chiffres consécutifs, dans n’importe quel ordre.</translation>
    </message>
    <message>
        <source>the purple line at %1</source>
        <translation>la ligne violette en %1</translation>
    </message>
    <message>
        <source>The purple line at %1 holds consecutive digits, in any order.</source>
        <translation>La ligne violette en %1 contient des chiffres consécutifs, dans n’importe quel ordre.</translation>
    </message>
    <message>
        <source>Digits across a white dot with a number differ by that number.</source>
        <translation>Deux chiffres séparés par un point blanc portant un nombre diffèrent de ce nombre.</translation>
    </message>
    <message>
        <source>the white dot with a %3 between %1 and %2</source>
        <translation>le point blanc marqué %3 entre %1 et %2</translation>
    </message>
    <message>
        <source>Across their white dot, %1 and %2 differ by %3.</source>
        <translation>Séparées par un point blanc, %1 et %2 diffèrent de %3.</translation>
    </message>
    <message>
        <source>Digits across a white dot differ by 1.</source>
        <translation>Deux chiffres séparés par un point blanc diffèrent de 1.</translation>
    </message>
    <message>
        <source>the white dot between %1 and %2</source>
        <translation>le point blanc entre %1 et %2</translation>
    </message>
    <message>
        <source>Across a black dot with a number, one digit is that many times the other.</source>
        <translation>De part et d’autre d’un point noir portant un nombre, un chiffre vaut l’autre multiplié par ce nombre.</translation>
    </message>
    <message>
        <source>the black dot with a %3 between %1 and %2</source>
        <translation>le point noir marqué %3 entre %1 et %2</translation>
    </message>
    <message>
        <source>Across their black dot, one of %1 and %2 is %3 times the other.</source>
        <translation>%1 et %2 sont séparées par un point noir&#xa0;: l’une vaut %3 fois l’autre.</translation>
    </message>
    <message>
        <source>Across a black dot, one digit is twice the other.</source>
        <translation>De part et d’autre d’un point noir, un chiffre est le double de l’autre.</translation>
    </message>
    <message>
        <source>the black dot between %1 and %2</source>
        <translation>le point noir entre %1 et %2</translation>
    </message>
    <message>
        <source>Across their black dot, one of %1 and %2 is twice the other.</source>
        <translation>%1 et %2 sont séparées par un point noir&#xa0;: l’une vaut le double de l’autre.</translation>
    </message>
    <message>
        <source>Digits across an X add up to 10, and across a V to 5.</source>
        <translation>Deux chiffres séparés par un X totalisent 10, et par un V, 5.</translation>
    </message>
    <message>
        <source>the sum of %3 between %1 and %2</source>
        <translation>la somme de %3 entre %1 et %2</translation>
    </message>
    <message>
        <source>The letter between %1 and %2 makes them add up to %3.</source>
        <translation>La lettre entre %1 et %2 leur impose de totaliser %3.</translation>
    </message>
    <message>
        <source>Neighbours on a thin green line differ by at least %3.</source>
        <translation>Deux cases voisines sur une fine ligne verte diffèrent d’au moins %3.</translation>
    </message>
    <message>
        <source>the green line at %1</source>
        <translation>la ligne verte en %1</translation>
    </message>
    <message>
        <source>As neighbours on a green line, %1 and %2 differ by at least %3.</source>
        <translation>Voisines sur une ligne verte, %1 et %2 diffèrent d’au moins %3.</translation>
    </message>
    <message>
        <source>A grey line with a stripe reads the same from both ends.</source>
        <translation>Une ligne grise à rayure se lit de la même façon dans les deux sens.</translation>
    </message>
    <message>
        <source>the grey line from %1 to %2</source>
        <translation>la ligne grise reliant %1 à %2</translation>
    </message>
    <message>
        <source>The grey line reads the same from both ends, so %1 and %2 are equal.</source>
        <translation>La ligne grise se lit de la même façon dans les deux sens, donc %1 et %2 ont le même chiffre.</translation>
    </message>
    <message>
        <source>Two shaded areas with the same letter hold the same digits in the same places.</source>
        <translation>Deux zones teintées portant la même lettre sont des clones&#xa0;: elles ont les mêmes chiffres aux mêmes places.</translation>
    </message>
    <message>
        <source>the twin areas at %1</source>
        <translation>la paire de clones en %1</translation>
    </message>
    <message>
        <source>%1 and %2 have the same place in twin areas, so they are equal.</source>
        <translation>%1 et %2 occupent la même place dans deux clones, et ont donc le même chiffre.</translation>
    </message>
    <message>
        <source>A cell with a grey disc holds an odd digit.</source>
        <translation>Une case avec un disque gris contient un chiffre impair.</translation>
    </message>
    <message>
        <source>the grey disc in %1</source>
        <translation>le disque gris en %1</translation>
    </message>
    <message>
        <source>%1 has a grey disc, so it is odd.</source>
        <translation>%1 a un disque gris, donc son chiffre est impair.</translation>
    </message>
    <message>
        <source>A cell with a grey square holds an even digit.</source>
        <translation>Une case avec un carré gris contient un chiffre pair.</translation>
    </message>
    <message>
        <source>the grey square in %1</source>
        <translation>le carré gris en %1</translation>
    </message>
    <message>
        <source>%1 has a grey square, so it is even.</source>
        <translation>%1 a un carré gris, donc son chiffre est pair.</translation>
    </message>
    <message>
        <source>A cell with small digits on a grey tab holds one of them.</source>
        <translation>Une case avec de petits chiffres sur une étiquette grise contient l’un d’eux.</translation>
    </message>
    <message>
        <source>the small digits %3 in %1</source>
        <translation>l’étiquette marquée %3 en %1</translation>
    </message>
    <message>
        <source>%1 holds one of its small printed digits, which are %3.</source>
        <translation>%1 contient l’un des petits chiffres de son étiquette&#xa0;: %3.</translation>
    </message>
    <message>
        <source>A cell with marks that point inwards is lower than each neighbour without them.</source>
        <translation>Une case aux pointes tournées vers l’intérieur vaut moins que chaque voisine qui n’en a pas.</translation>
    </message>
    <message>
        <source>the lowest cell at %1</source>
        <translation>la case minimum en %1</translation>
    </message>
    <message>
        <source>%1 is marked as lower than its neighbour %2.</source>
        <translation>D’après ses pointes, %1 vaut moins que sa voisine %2.</translation>
    </message>
    <message>
        <source>A cell with marks that point outwards is higher than each neighbour without them.</source>
        <translation>Une case aux pointes tournées vers l’extérieur vaut plus que chaque voisine qui n’en a pas.</translation>
    </message>
    <message>
        <source>the highest cell at %1</source>
        <translation>la case maximum en %1</translation>
    </message>
    <message>
        <source>%1 is marked as higher than its neighbour %2.</source>
        <translation>D’après ses pointes, %1 vaut plus que sa voisine %2.</translation>
    </message>
    <message>
        <source>Cells that touch at a corner differ.</source>
        <translation>Deux cases qui se touchent par un coin ont des chiffres différents.</translation>
    </message>
    <message>
        <source>%1 and %2 touch at a corner, so they differ.</source>
        <translation>%1 et %2 se touchent par un coin, donc elles diffèrent.</translation>
    </message>
    <message>
        <source>Cells a chess knight’s move apart differ.</source>
        <translation>Deux cases à un saut de cavalier l’une de l’autre, comme aux échecs, ont des chiffres différents.</translation>
    </message>
    <message>
        <source>%1 and %2 are a knight’s move apart, so they differ.</source>
        <translation>%1 et %2 sont à un saut de cavalier l’une de l’autre, donc elles diffèrent.</translation>
    </message>
    <message>
        <source>Neighbours with no dot between them never differ by %3.</source>
        <translation>Deux voisines sans point entre elles ne diffèrent jamais de %3.</translation>
    </message>
    <message>
        <source>%1 and %2 are neighbours with no dot, so they do not differ by %3.</source>
        <translation>%1 et %2 sont voisines sans point entre elles, donc elles ne diffèrent pas de %3.</translation>
    </message>
    <message>
        <source>Of neighbours with no dot between them, one is never %3 times the other.</source>
        <translation>De deux voisines sans point entre elles, l’une ne vaut jamais %3 fois l’autre.</translation>
    </message>
    <message>
        <source>%1 and %2 are neighbours with no dot, so neither is %3 times the other.</source>
        <translation>%1 et %2 sont voisines sans point entre elles, donc aucune ne vaut %3 fois l’autre.</translation>
    </message>
    <message>
        <source>Neighbours with no X or V between them never add up to 5 or 10.</source>
        <translation>Deux voisines sans X ni V entre elles ne totalisent jamais 5 ni 10.</translation>
    </message>
    <message>
        <source>%1 and %2 are neighbours with no X or V, so they do not add up to 5 or 10.</source>
        <translation>%1 et %2 sont voisines sans X ni V, donc elles ne totalisent ni 5 ni 10.</translation>
    </message>
    <message>
        <source>%1 differ because of %2.</source>
        <extracomment>%1 is two cells, and %2 a clue: &quot;the thermometer at R1C3&quot;.</extracomment>
        <translation>%1 diffèrent, comme l’impose %2.</translation>
    </message>
    <message>
        <source>twin of %1</source>
        <extracomment>Read aloud for a cell. %1 is another cell.</extracomment>
        <translation>clone de %1</translation>
    </message>
    <message>
        <source>cell %1 of %2 of %3</source>
        <extracomment>Read aloud for a cell. %1 and %2 are numbers, and %3 is a clue: &quot;the thermometer at R1C3&quot;.</extracomment>
        <translation>%3, case %1 sur %2</translation>
    </message>
</context>
<context>
    <name>ninegrid::CollectionModel</name>
    <message>
        <source>Solved</source>
        <extracomment>The state of one puzzle in a list.</extracomment>
        <translation>Résolue</translation>
    </message>
    <message>
        <source>Started</source>
        <extracomment>The state of one puzzle in a list.</extracomment>
        <translation>Commencée</translation>
    </message>
    <message>
        <source>Difficulty %1</source>
        <extracomment>%1 is a puzzle&apos;s difficulty, such as 4.2.</extracomment>
        <translation>Difficulté %1</translation>
    </message>
    <message>
        <source>Par %2 · Difficulty %1</source>
        <extracomment>%1 is a puzzle&apos;s difficulty, such as 4.2, and %2 the time that a typical player needs.</extracomment>
        <translation>Type %2 · Difficulté %1</translation>
    </message>
</context>
<context>
    <name>ninegrid::CollectionPage</name>
    <message>
        <source>Play</source>
        <translation>Jouer</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Grilles</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>Enregistrer sous…</translation>
    </message>
    <message>
        <source>%1 What could not be read was left out.</source>
        <extracomment>%1 is a sentence, such as &quot;Saved as a.sdm.&quot;</extracomment>
        <translation>%1 Ce qui était illisible a été omis.</translation>
    </message>
    <message>
        <source>Puzzle %1</source>
        <translation>Grille %1</translation>
    </message>
    <message numerus="yes">
        <source>%n given(s)</source>
        <translation>
            <numerusform>%n chiffre donné</numerusform>
            <numerusform>%n chiffres donnés</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln puzzle(s)</source>
        <translation>
            <numerusform>%Ln grille</numerusform>
            <numerusform>%Ln grilles</numerusform>
        </translation>
    </message>
    <message>
        <source>%1% graded</source>
        <extracomment>%1 is a percentage of the puzzles.</extracomment>
        <translation>évaluation&#xa0;: %1&#xa0;%</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>Ordre</translation>
    </message>
    <message>
        <source>As in the file</source>
        <extracomment>Orders of a list of puzzles. Par is the time that a typical player needs.</extracomment>
        <translation>Ordre du fichier</translation>
    </message>
    <message>
        <source>By par time</source>
        <translation>Par temps type</translation>
    </message>
    <message numerus="yes">
        <source>%Ln cannot be played here</source>
        <extracomment>How many of a file&apos;s puzzles are faulty or have rules that Ninegrid does not play.</extracomment>
        <translation>
            <numerusform>%Ln ne peut pas être jouée ici</numerusform>
            <numerusform>%Ln ne peuvent pas être jouées ici</numerusform>
        </translation>
    </message>
    <message>
        <source>By difficulty</source>
        <translation>Par difficulté</translation>
    </message>
</context>
<context>
    <name>ninegrid::Compliments</name>
    <message numerus="yes">
        <source>Within %n second(s) of the winner</source>
        <extracomment>Kind words about one player of a race, with room for about 45 letters.</extracomment>
        <translation>
            <numerusform>À %n seconde de la victoire</numerusform>
            <numerusform>À %n secondes de la victoire</numerusform>
        </translation>
    </message>
    <message>
        <source>In the lead for %1</source>
        <extracomment>%1 is a length of time, such as 1:20.</extracomment>
        <translation>En tête pendant %1</translation>
    </message>
    <message>
        <source>Not one wrong digit</source>
        <translation>Pas un seul chiffre faux</translation>
    </message>
    <message>
        <source>First off the mark</source>
        <translation>Le départ le plus rapide</translation>
    </message>
    <message>
        <source>Found and mended every slip</source>
        <translation>Chaque erreur trouvée et corrigée</translation>
    </message>
    <message numerus="yes">
        <source>%n right in a row</source>
        <translation>
            <numerusform>%n juste d’affilée</numerusform>
            <numerusform>%n justes d’affilée</numerusform>
        </translation>
    </message>
    <message>
        <source>Saw it through to the end</source>
        <translation>Jusqu’au bout de la grille</translation>
    </message>
    <message numerus="yes">
        <source>Cracked %n cell(s)</source>
        <translation>
            <numerusform>%n case résolue</numerusform>
            <numerusform>%n cases résolues</numerusform>
        </translation>
    </message>
    <message>
        <source>Took up the challenge</source>
        <translation>A relevé le défi</translation>
    </message>
</context>
<context>
    <name>ninegrid::CoursePage</name>
    <message>
        <source>Previous step</source>
        <translation>Étape précédente</translation>
    </message>
    <message>
        <source>Next step</source>
        <translation>Étape suivante</translation>
    </message>
    <message>
        <source>Course</source>
        <translation>Cours</translation>
    </message>
    <message>
        <source>Done</source>
        <extracomment>Said of a lesson.</extracomment>
        <translation>Faite</translation>
    </message>
    <message>
        <source>Practise</source>
        <extracomment>Buttons. The second is for a lesson that is done.</extracomment>
        <translation>S’entraîner</translation>
    </message>
    <message>
        <source>Try it yourself</source>
        <translation>À vous d’essayer</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Suivant</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Leçon</translation>
    </message>
    <message>
        <source>Explanation</source>
        <translation>Explication</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <extracomment>Counts the pages of a lesson, or its solved exercises.</extracomment>
        <translation>%1 sur %2</translation>
    </message>
</context>
<context>
    <name>ninegrid::DayButton</name>
    <message>
        <source>Solved in %1</source>
        <translation>Résolue en %1</translation>
    </message>
</context>
<context>
    <name>ninegrid::DraftMenus</name>
    <message>
        <source>Size</source>
        <translation>Taille</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Tracer</translation>
    </message>
    <message>
        <source>Choose the size of the grid</source>
        <translation>Choisir la taille de la grille</translation>
    </message>
    <message>
        <source>Choose what to enter: digits, cages, regions, lines or dots</source>
        <translation>Choisir quoi saisir&#xa0;: chiffres, cages, régions, lignes ou points</translation>
    </message>
    <message>
        <source>Digits</source>
        <extracomment>The labels under the icons have room for about nine letters. Draw opens the menu of cages and lines.</extracomment>
        <translation>Chiffres</translation>
    </message>
    <message>
        <source>Draw</source>
        <comment>key</comment>
        <translation>Tracer</translation>
    </message>
    <message>
        <source>Killer cages</source>
        <translation>Cages Killer</translation>
    </message>
    <message>
        <source>Cages</source>
        <comment>key</comment>
        <translation>Cages</translation>
    </message>
    <message>
        <source>Jigsaw regions</source>
        <translation>Régions irrégulières</translation>
    </message>
    <message>
        <source>Regions</source>
        <comment>key</comment>
        <translation>Régions</translation>
    </message>
    <message>
        <source>Thermometers</source>
        <translation>Thermomètres</translation>
    </message>
    <message>
        <source>Thermo</source>
        <comment>key</comment>
        <translation>Thermo</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>Flèches</translation>
    </message>
    <message>
        <source>Arrows</source>
        <comment>key</comment>
        <translation>Flèches</translation>
    </message>
    <message>
        <source>White and black dots</source>
        <translation>Points blancs et noirs</translation>
    </message>
    <message>
        <source>Dots</source>
        <comment>key</comment>
        <translation>Points</translation>
    </message>
    <message>
        <source>Both diagonals</source>
        <translation>Les deux diagonales</translation>
    </message>
</context>
<context>
    <name>ninegrid::DrawingWords</name>
    <message>
        <source>%1 with “%2”</source>
        <extracomment>Read aloud. %1 is &quot;a drawn circle&quot; or the like, and %2 is what the setter wrote in it.</extracomment>
        <translation>%1 avec «&#xa0;%2&#xa0;»</translation>
    </message>
    <message>
        <source>a drawn line</source>
        <extracomment>This and the next five are read aloud for a cell, and name what the puzzle&apos;s setter drew there.</extracomment>
        <translation>une ligne dessinée</translation>
    </message>
    <message>
        <source>a drawn arrow</source>
        <translation>une flèche dessinée</translation>
    </message>
    <message>
        <source>a drawn circle</source>
        <translation>un cercle dessiné</translation>
    </message>
    <message>
        <source>a drawn rectangle</source>
        <translation>un rectangle dessiné</translation>
    </message>
    <message>
        <source>a drawn cage</source>
        <translation>une cage dessinée</translation>
    </message>
    <message>
        <source>a coloured background</source>
        <translation>un fond coloré</translation>
    </message>
    <message>
        <source>the text “%1”</source>
        <extracomment>Read aloud for a cell. %1 is what the puzzle&apos;s setter wrote there.</extracomment>
        <translation>le texte «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>%1 to the left of the grid</source>
        <extracomment>Read aloud for a cell. Here and in the next three, %1 is a drawing: &quot;the text “12”&quot;.</extracomment>
        <translation>%1 à gauche de la grille</translation>
    </message>
    <message>
        <source>%1 to the right of the grid</source>
        <translation>%1 à droite de la grille</translation>
    </message>
    <message>
        <source>%1 above the grid</source>
        <translation>%1 au-dessus de la grille</translation>
    </message>
    <message>
        <source>%1 below the grid</source>
        <translation>%1 au-dessous de la grille</translation>
    </message>
    <message>
        <source>%1 shared with %2</source>
        <extracomment>Read aloud for a cell. %1 is a drawing on its border, and %2 lists the other cells that it touches.</extracomment>
        <translation>%1 en commun avec %2</translation>
    </message>
</context>
<context>
    <name>ninegrid::EnterPage</name>
    <message>
        <source>Play</source>
        <translation>Jouer</translation>
    </message>
    <message>
        <source>Enter a puzzle</source>
        <translation>Saisir une grille</translation>
    </message>
    <message>
        <source>Clear the grid</source>
        <translation>Vider la grille</translation>
    </message>
    <message numerus="yes">
        <source>%n given(s)</source>
        <translation>
            <numerusform>%n chiffre donné</numerusform>
            <numerusform>%n chiffres donnés</numerusform>
        </translation>
    </message>
    <message>
        <source>One solution. Level: %1.</source>
        <extracomment>%1 is a level, such as Easy.</extracomment>
        <translation>Une seule solution. Niveau&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Insert</source>
        <extracomment>The labels under the icons have room for about nine letters.</extracomment>
        <translation>Insérer</translation>
    </message>
    <message>
        <source>Insert a blank, and move the rest on</source>
        <translation>Insérer une case vide et faire avancer la suite</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Retirer</translation>
    </message>
    <message>
        <source>Remove this cell, and move the rest back</source>
        <translation>Retirer cette case et faire reculer la suite</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Vider</translation>
    </message>
    <message>
        <source>There is no room for another blank: a digit would fall off the end.</source>
        <translation>Plus de place pour une case vide&#xa0;: un chiffre sortirait de la grille.</translation>
    </message>
    <message>
        <source>Type the digits row by row.</source>
        <translation>Tapez les chiffres ligne par ligne.</translation>
    </message>
    <message numerus="yes">
        <source>%n clue(s) so far</source>
        <translation>
            <numerusform>%n chiffre donné jusqu’ici</numerusform>
            <numerusform>%n chiffres donnés jusqu’ici</numerusform>
        </translation>
    </message>
    <message>
        <source>Space or 0 is a blank, and Enter starts the next row.</source>
        <extracomment>Space, Enter, Shift and Delete are keys, here and in the next sentences.</extracomment>
        <translation>Espace ou 0 laisse une case vide, et Entrée passe à la ligne suivante.</translation>
    </message>
    <message>
        <source>Missed a blank? Insert puts it in.</source>
        <translation>Une case vide oubliée&#xa0;? «&#xa0;Insérer&#xa0;» l’ajoute.</translation>
    </message>
    <message numerus="yes">
        <source>This cage has %n cell(s). Type its sum.</source>
        <translation>
            <numerusform>Cette cage a %n case. Tapez sa somme.</numerusform>
            <numerusform>Cette cage a %n cases. Tapez sa somme.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This line has %n cell(s) so far.</source>
        <translation>
            <numerusform>Ce tracé a %n case jusqu’ici.</numerusform>
            <numerusform>Ce tracé a %n cases jusqu’ici.</numerusform>
        </translation>
    </message>
    <message>
        <source>Draw the first region.</source>
        <translation>Tracez la première région.</translation>
    </message>
    <message>
        <source>If one sum is wrong, it is at %1. Select its cage and type the sum again.</source>
        <extracomment>%1 lists cells: &quot;R1C3 or R5C2&quot;.</extracomment>
        <translation>Si une seule somme est fausse, c’est en %1. Sélectionnez sa cage et retapez-la.</translation>
    </message>
    <message>
        <source>Checking for one solution…</source>
        <translation>Vérification de l’unicité…</translation>
    </message>
    <message>
        <source>The regions are complete.</source>
        <translation>Les régions sont complètes.</translation>
    </message>
    <message>
        <source>To type the givens, choose Digits or press D.</source>
        <translation>Pour taper les chiffres donnés, choisissez «&#xa0;Chiffres&#xa0;» ou appuyez sur D.</translation>
    </message>
    <message>
        <source>Draw the first clue.</source>
        <translation>Tracez la première contrainte.</translation>
    </message>
    <message>
        <source>For a variant, choose Draw.</source>
        <extracomment>Draw is the label of a button.</extracomment>
        <translation>Pour une variante, choisissez «&#xa0;Tracer&#xa0;».</translation>
    </message>
    <message numerus="yes">
        <source>%n clue(s) so far, and more than one solution.</source>
        <translation>
            <numerusform>%n élément jusqu’ici, et plusieurs solutions.</numerusform>
            <numerusform>%n éléments jusqu’ici, et plusieurs solutions.</numerusform>
        </translation>
    </message>
    <message>
        <source>Compare the latest clues with the original. Undo takes them back.</source>
        <translation>Comparez les dernières contraintes à l’original. «&#xa0;Annuler&#xa0;» les retire.</translation>
    </message>
    <message>
        <source>The givens clash: %1 stands in %2.</source>
        <extracomment>%1 is a digit, and %2 lists cells: &quot;R1C3 and R2C4&quot;.</extracomment>
        <translation>Chiffres donnés en conflit&#xa0;: le %1 est en %2.</translation>
    </message>
    <message>
        <source>What stands in %1 does not fit %2.</source>
        <extracomment>%1 lists cells, and %2 is a clue: &quot;the thermometer at R1C3&quot;.</extracomment>
        <translation>Le contenu de %1 ne respecte pas %2.</translation>
    </message>
    <message>
        <source>Drag from the neighbouring region into a cell to give it back.</source>
        <translation>Faites glisser de la région voisine vers une case pour la lui rendre.</translation>
    </message>
    <message numerus="yes">
        <source>The region at %1 has %n cell(s), and needs %2.</source>
        <extracomment>%1 is a cell, such as R1C3, and %2 is a number.</extracomment>
        <translation>
            <numerusform>La région en %1 a %n case au lieu de %2.</numerusform>
            <numerusform>La région en %1 a %n cases au lieu de %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>The region at %1 is in pieces.</source>
        <extracomment>%1 is a cell, such as R1C3.</extracomment>
        <translation>La région en %1 est morcelée.</translation>
    </message>
    <message>
        <source>A region’s cells must be joined by their sides.</source>
        <translation>Les cases d’une région doivent se toucher par un côté.</translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s) without a region, from %1.</source>
        <extracomment>%1 is the first of those cells, such as R1C3.</extracomment>
        <translation>
            <numerusform>%n case sans région&#xa0;: %1.</numerusform>
            <numerusform>%n cases sans région, à partir de %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>The cage at %1 cannot add up to %2.</source>
        <extracomment>%1 is a cell, such as R1C3, and %2 is a sum.</extracomment>
        <translation>La cage en %1 ne peut pas totaliser %2.</translation>
    </message>
    <message numerus="yes">
        <source>With %n cell(s), its sum is at least %1 and at most %2. Select it and type the sum again.</source>
        <extracomment>%1 and %2 are sums.</extracomment>
        <translation>
            <numerusform>Avec %n case, sa somme va de %1 à %2. Sélectionnez la cage et retapez la somme.</numerusform>
            <numerusform>Avec %n cases, sa somme va de %1 à %2. Sélectionnez la cage et retapez la somme.</numerusform>
        </translation>
    </message>
    <message>
        <source>The sums make %1, but a full grid makes %2.</source>
        <extracomment>%1 and %2 are numbers.</extracomment>
        <translation>Les sommes font %1, mais une grille pleine fait %2.</translation>
    </message>
    <message>
        <source>Compare the sums with the original. To correct one, select its cage and type.</source>
        <translation>Comparez les sommes à l’original. Pour en corriger une, sélectionnez sa cage et retapez-la.</translation>
    </message>
    <message>
        <source>The cage at %1 has no sum yet.</source>
        <extracomment>%1 is a cell, such as R1C3.</extracomment>
        <translation>La cage en %1 n’a pas encore de somme.</translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s) without a cage, from %1.</source>
        <extracomment>%1 is the first of those cells, such as R1C3.</extracomment>
        <translation>
            <numerusform>%n case sans cage&#xa0;: %1.</numerusform>
            <numerusform>%n cases sans cage, à partir de %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>The sums make %1 of %2. Enter goes to that cell.</source>
        <extracomment>%1 and %2 are numbers: &quot;143 of 405&quot;. Enter is a key.</extracomment>
        <translation>Les sommes font %1 sur %2. Entrée mène à cette case.</translation>
    </message>
    <message>
        <source>Draw a cage with Shift and the arrow keys, and type its sum. Enter goes to the next.</source>
        <translation>Tracez une cage avec Maj+flèches, puis tapez sa somme. Entrée passe à la suivante.</translation>
    </message>
    <message>
        <source>Drag over a cage’s cells, and type its sum. A right click removes a cage.</source>
        <translation>Faites glisser sur les cases d’une cage, puis tapez sa somme. Un clic droit la retire.</translation>
    </message>
    <message>
        <source>Draw a region with Shift and the arrow keys. Enter goes to the next.</source>
        <translation>Tracez une région avec Maj+flèches. Entrée passe à la suivante.</translation>
    </message>
    <message>
        <source>Drag over a region’s cells. To add to a region, start inside it.</source>
        <translation>Faites glisser sur les cases d’une région. Pour l’agrandir, partez de l’intérieur.</translation>
    </message>
    <message>
        <source>Press Space on each cell from the bulb to the tip, and then Enter.</source>
        <translation>Appuyez sur Espace à chaque case, du bulbe au sommet, puis sur Entrée.</translation>
    </message>
    <message>
        <source>Drag from the bulb to the tip. A right click removes a thermometer.</source>
        <translation>Faites glisser du bulbe au sommet. Un clic droit retire un thermomètre.</translation>
    </message>
    <message>
        <source>Press Space on each cell from the circle to the tip, and then Enter.</source>
        <translation>Appuyez sur Espace à chaque case, du cercle à la pointe, puis sur Entrée.</translation>
    </message>
    <message>
        <source>Drag from the circle to the tip. A right click removes an arrow.</source>
        <translation>Faites glisser du cercle à la pointe. Un clic droit retire une flèche.</translation>
    </message>
    <message>
        <source>Shift and an arrow key put a white dot on that side. Again makes it black, and again removes it.</source>
        <translation>Maj+flèche met un point blanc de ce côté. Un deuxième appui le noircit, un troisième le retire.</translation>
    </message>
    <message>
        <source>Click between two cells for a white dot. A second click makes it black, and a third removes it.</source>
        <translation>Cliquez entre deux cases pour un point blanc. Un deuxième clic le noircit, un troisième le retire.</translation>
    </message>
    <message>
        <source>Zero</source>
        <translation>Zéro</translation>
    </message>
    <message>
        <source>Write a 0 in the sum</source>
        <translation>Écrire un 0 dans la somme</translation>
    </message>
    <message>
        <source>Add 1</source>
        <translation>Plus 1</translation>
    </message>
    <message>
        <source>Raise the sum by 1</source>
        <translation>Augmenter la somme de 1</translation>
    </message>
    <message>
        <source>What does not fit this size was left out. Undo brings it back.</source>
        <translation>Ce qui ne convient pas à cette taille a été retiré. «&#xa0;Annuler&#xa0;» le rétablit.</translation>
    </message>
    <message>
        <source>Each diagonal holds every digit once.</source>
        <translation>Chaque diagonale a chaque chiffre une fois.</translation>
    </message>
    <message>
        <source>The diagonals have no rule.</source>
        <translation>Les diagonales n’ont pas de règle.</translation>
    </message>
</context>
<context>
    <name>ninegrid::ExercisePage</name>
    <message>
        <source>Exercises</source>
        <translation>Exercices</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Entraînement</translation>
    </message>
    <message>
        <source>Exercise</source>
        <translation>Exercice</translation>
    </message>
    <message>
        <source>Solved: %1 of %2</source>
        <extracomment>Counts exercises.</extracomment>
        <translation>Réussis : %1 sur %2</translation>
    </message>
    <message>
        <source>Solved: %1</source>
        <translation>Réussis : %1</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Indice</translation>
    </message>
    <message>
        <source>Next step</source>
        <extracomment>Buttons. The second goes back to the first step of a proof.</extracomment>
        <translation>Étape suivante</translation>
    </message>
    <message>
        <source>Next lesson</source>
        <translation>Leçon suivante</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continuer</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Passer</translation>
    </message>
    <message>
        <source>From the start</source>
        <translation>Depuis le début</translation>
    </message>
    <message>
        <source>Start a game</source>
        <translation>Jouer une partie</translation>
    </message>
    <message>
        <source>Leave the course for a timed puzzle that needs this technique; your game is kept</source>
        <translation>Quitter le cours pour une grille chronométrée qui demande cette technique&#xa0;; votre partie est conservée</translation>
    </message>
    <message>
        <source>Show answer</source>
        <extracomment>Button: gives up on an exercise and shows its answer.</extracomment>
        <translation>Voir la réponse</translation>
    </message>
</context>
<context>
    <name>ninegrid::ExerciseSlides</name>
    <message>
        <source>A longer chain proves your answer. This is the shortest.</source>
        <translation>Une chaîne plus longue prouve votre réponse. Voici la plus courte.</translation>
    </message>
    <message>
        <source>That cell is filled already. Select an empty one.</source>
        <translation>Cette case est déjà remplie. Choisissez-en une vide.</translation>
    </message>
    <message>
        <source>The digit %1 is not among the candidates in %2.</source>
        <extracomment>%1 is a digit and %2 a cell: &quot;row 3, column 5&quot;.</extracomment>
        <translation>Le %1 n’est pas candidat en %2.</translation>
    </message>
    <message>
        <source>Right!</source>
        <extracomment>It heads the reply to a right answer in an exercise.</extracomment>
        <translation>Juste !</translation>
    </message>
    <message>
        <source>Not quite</source>
        <extracomment>It heads the reply to a wrong answer in an exercise.</extracomment>
        <translation>Pas tout à fait</translation>
    </message>
    <message>
        <source>The digit %1 clashes with nothing yet, but it is wrong there, and would lead to a dead end. Look for a cell that you can be sure of.</source>
        <extracomment>%1 is a digit.</extracomment>
        <translation>Le %1 ne crée pas encore de conflit, mais il est faux à cet endroit et mènerait à une impasse. Cherchez une case qui ne laisse aucun doute.</translation>
    </message>
    <message>
        <source>That is the right digit, but its cell is not the last: its row, its column and its box each have another empty cell.</source>
        <translation>C’est le bon chiffre, mais sa case n’est pas la dernière&#xa0;: sa ligne, sa colonne et son bloc ont chacun une autre case vide.</translation>
    </message>
    <message>
        <source>That is the right digit, but as the board stands, the cell can still take %1. Look for one that can take only one digit.</source>
        <extracomment>%1 is a list of digits: &quot;2, 5 or 7&quot;.</extracomment>
        <translation>C’est le bon chiffre, mais pour l’instant, la case peut encore recevoir %1. Cherchez-en une qui n’accepte qu’un seul chiffre.</translation>
    </message>
    <message>
        <source>Select the cell, and press the missing digit to write it in.</source>
        <translation>Sélectionnez la case, puis appuyez sur le chiffre manquant pour l’écrire.</translation>
    </message>
    <message>
        <source>Find a note that “%1” rules out. Select its cell, and press that digit to cross it out.</source>
        <extracomment>%1 is the name of a technique.</extracomment>
        <translation>Trouvez une note que la technique «&#xa0;%1&#xa0;» élimine. Sélectionnez sa case, puis appuyez sur ce chiffre pour le barrer.</translation>
    </message>
    <message>
        <source>Earlier steps have already removed some notes.</source>
        <translation>Des étapes précédentes ont déjà retiré certaines notes.</translation>
    </message>
    <message>
        <source>Look at what is marked on the board. Which note does it rule out?</source>
        <translation>Regardez ce qui est marqué sur la grille. Quelle note cela élimine-t-il&#xa0;?</translation>
    </message>
    <message>
        <source>That is the right cell, but %1 is the wrong digit. Look again.</source>
        <translation>C’est la bonne case, mais le %1 n’est pas le bon chiffre. Regardez encore.</translation>
    </message>
    <message>
        <source>The digit %1 belongs in %2, so nothing rules it out.</source>
        <extracomment>%1 is a digit and %2 a cell: &quot;row 3, column 5&quot;.</extracomment>
        <translation>Le %1 va bien en %2&#xa0;: rien ne peut donc l’éliminer.</translation>
    </message>
    <message>
        <source>Right, but for another reason</source>
        <extracomment>It heads the reply to an answer that is true, but was not to be found by the lesson&apos;s technique.</extracomment>
        <translation>Juste, mais pour une autre raison</translation>
    </message>
    <message>
        <source>That is the right digit, but “%1” does not prove it. Look for a sum with only one empty cell.</source>
        <extracomment>%1 is the name of a technique.</extracomment>
        <translation>C’est le bon chiffre, mais la technique «&#xa0;%1&#xa0;» ne le prouve pas. Cherchez une somme où une seule case est vide.</translation>
    </message>
    <message>
        <source>The digit %1 is right, but “%2” does not prove it yet: it still has another place in that row, that column and that box.</source>
        <extracomment>%1 is a digit, and %2 the name of a technique.</extracomment>
        <translation>Le %1 est juste, mais la technique «&#xa0;%2&#xa0;» ne le prouve pas encore&#xa0;: il lui reste une autre place dans cette ligne, dans cette colonne et dans ce bloc.</translation>
    </message>
    <message>
        <source>That is one of the places where the digit %1 may still go. Look for a note that the marked digits rule out.</source>
        <extracomment>%1 is a digit.</extracomment>
        <translation>C’est l’une des places où le %1 peut encore aller. Cherchez une note que les chiffres marqués éliminent.</translation>
    </message>
    <message>
        <source>That note can be removed, but “%1” does not prove it.</source>
        <extracomment>%1 is the name of a technique.</extracomment>
        <translation>Cette note peut être retirée, mais la technique «&#xa0;%1&#xa0;» ne le prouve pas.</translation>
    </message>
    <message>
        <source>It takes another technique: “%1”.</source>
        <extracomment>%1 is the name of a technique.</extracomment>
        <translation>Il faut une autre technique&#xa0;: «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>The digit %1 would break a clue there.</source>
        <extracomment>%1 is a digit. The clue&apos;s rule follows.</extracomment>
        <translation>À cet endroit, le %1 enfreindrait une contrainte.</translation>
    </message>
    <message>
        <source>That is the right digit, but “%1” does not prove it. Look for an arrow whose written digits leave a cell only one choice.</source>
        <extracomment>%1 is the name of a technique.</extracomment>
        <translation>C’est le bon chiffre, mais la technique «&#xa0;%1&#xa0;» ne le prouve pas. Cherchez une flèche dont les chiffres déjà écrits ne laissent qu’un choix à une case.</translation>
    </message>
</context>
<context>
    <name>ninegrid::Explanation</name>
    <message>
        <source>So %1 goes in %2.</source>
        <extracomment>%1 is a digit and %2 a cell: &quot;row 3, column 5&quot;.</extracomment>
        <translation>Le %1 va donc en %2.</translation>
    </message>
    <message>
        <source>That rules out %1.</source>
        <extracomment>%1 lists digits and their cells: &quot;7 in R1C5 and R1C6&quot;.</extracomment>
        <translation>Cela élimine %1.</translation>
    </message>
    <message>
        <source>Only one cell of %1 is empty, and only the digit %2 is missing.</source>
        <extracomment>%1 is a row, column or box.</extracomment>
        <translation>Dans %1, une seule case est vide et seul le %2 manque.</translation>
    </message>
    <message>
        <source>In %1, only one empty cell can take the digit %2: each of the others shares a row, column or box with another %2.</source>
        <extracomment>%1 is a row, column or box, and %2 a digit.</extracomment>
        <translation>Dans %1, une seule case vide peut recevoir le %2&#xa0;: chacune des autres partage une ligne, une colonne ou un bloc avec un autre %2.</translation>
    </message>
    <message>
        <source>With what has been ruled out, the digit %2 has only one place left in %1.</source>
        <extracomment>%1 is a row, column or box.</extracomment>
        <translation>Après ces éliminations, il ne reste qu’une place pour le %2 dans %1.</translation>
    </message>
    <message>
        <source>With what has been ruled out, only the digit %1 is left for this cell.</source>
        <translation>Après ces éliminations, il ne reste que le %1 pour cette case.</translation>
    </message>
    <message>
        <source>In %1, the digit %2 can only go in %3. That is within %4, so no other cell of %4 can be %2.</source>
        <extracomment>%1 and %4 are each a row, column or box; %2 is a digit; %3 lists cells.</extracomment>
        <translation>Dans %1, le %2 ne peut aller qu’en %3. Ces cases sont dans %4, où aucune autre case ne peut donc valoir %2.</translation>
    </message>
    <message>
        <source>In %1, the digits %2 fit only in %3. They fill these cells and leave no room for another digit.</source>
        <extracomment>%1 is a row, column or box; %2 lists digits and %3 as many cells.</extracomment>
        <translation>Dans %1, les chiffres %2 ne peuvent aller qu’en %3. Ils remplissent ces cases et n’y laissent de place à aucun autre.</translation>
    </message>
    <message>
        <source>In %1, the digit %2 fits only in %3. Each of %1 needs its own %2, which leaves none for the rest of %3.</source>
        <extracomment>%1 and %3 are lines, such as &quot;rows 2 and 5&quot; and &quot;columns 1 and 7&quot;; %2 is a digit.</extracomment>
        <translation>Dans %1, le %2 ne peut aller que dans %3. Comme %1 ont chacune besoin de leur %2, il n’en reste aucun ailleurs dans %3.</translation>
    </message>
    <message>
        <source>In %1, the digit %2 fits only in %3, or in the fin at %4. If the fin has no %2, then %1 leave none for the rest of %3. If it has one, no other cell of %5 can be %2.</source>
        <extracomment>%1 and %3 are lines, such as &quot;rows 2 and 5&quot;; %2 is a digit; %4 is one or more cells; %5 is a box.</extracomment>
        <translation>Dans %1, le %2 ne peut aller que dans %3, ou dans la nageoire en %4. Si la nageoire n’a pas de %2, %1 n’en laissent aucun ailleurs dans %3. Si elle en a un, aucune autre case ne peut valoir %2 dans %5.</translation>
    </message>
    <message>
        <source>If it is in %1, the rest of %2 cannot have it, and %3 must have its %4 in %5.</source>
        <extracomment>%1 is a cell, %2 a row or column, %3 a box and %4 a digit; %5 is one or more cells.</extracomment>
        <translation>S’il est en %1, il ne peut être ailleurs dans %2, et %3 doit avoir son %4 en %5.</translation>
    </message>
    <message>
        <source>%1 share %2, so they cannot both be %3.</source>
        <extracomment>%1 is two cells, %2 a row, column or box, and %3 a digit.</extracomment>
        <translation>%1 partagent %2 et ne peuvent donc pas valoir %3 toutes les deux.</translation>
    </message>
    <message>
        <source>%1 can only be %2.</source>
        <extracomment>%1 is a cell, and %2 lists digits: &quot;3 or 5&quot;.</extracomment>
        <translation>%1 ne peut valoir que %2.</translation>
    </message>
    <message>
        <source>If it is %1, then %2 has only %3 left.</source>
        <extracomment>%1 and %3 are digits, and %2 is a cell.</extracomment>
        <translation>Si c’est %1, il ne reste que le %3 pour %2.</translation>
    </message>
    <message>
        <source>%1 can each only be %2.</source>
        <extracomment>%1 is two cells, and %2 two digits: &quot;3 or 5&quot;.</extracomment>
        <translation>%1 ne peuvent valoir chacune que %2.</translation>
    </message>
    <message>
        <source>Either place takes the %1 away from %2.</source>
        <extracomment>%1 is a digit, and %2 two cells: &quot;R1C1 or R5C7&quot;.</extracomment>
        <translation>Chacune de ces places élimine le %1 en %2.</translation>
    </message>
    <message>
        <source>Only %1 can prevent that, by taking another digit.</source>
        <extracomment>%1 is the fourth corner of a rectangle.</extracomment>
        <translation>Seule %1 peut l’empêcher, en prenant un autre chiffre.</translation>
    </message>
    <message>
        <source>The only other digit that fits in any of them is %1.</source>
        <translation>Le seul autre chiffre possible dans ces cases est le %1.</translation>
    </message>
    <message>
        <source>%1 can hold nothing else.</source>
        <extracomment>%1 is two corners of a rectangle.</extracomment>
        <translation>%1 ne peuvent rien contenir d’autre.</translation>
    </message>
    <message>
        <source>So the other of these two must not be %1.</source>
        <extracomment>%1 is a digit.</extracomment>
        <translation>L’autre de ces deux cases ne doit donc pas valoir %1.</translation>
    </message>
    <message>
        <source>Every empty cell has two candidates, except %1. Without its %2, every missing digit would have two places in each row, column and box, and such a grid never has just one solution. So %1 must be %2.</source>
        <extracomment>%1 is a cell and %2 a digit.</extracomment>
        <translation>Chaque case vide a deux candidats, sauf %1. Sans son %2, chaque chiffre manquant aurait deux places par ligne, colonne et bloc, et une telle grille n’a jamais de solution unique. %1 vaut donc forcément %2.</translation>
    </message>
    <message>
        <source>Suppose %1 is not %2.</source>
        <extracomment>%1 is a cell and %2 a digit.</extracomment>
        <translation>Supposons que %1 ne vaille pas %2.</translation>
    </message>
    <message>
        <source>So %1 is not %2.</source>
        <translation>Donc %1 ne vaut pas %2.</translation>
    </message>
    <message>
        <source>Then %1 is %2, the only other place in %3.</source>
        <extracomment>%1 is a cell, %2 a digit, and %3 a row, column or box.</extracomment>
        <translation>Alors %1 vaut %2, car c’est la seule autre place dans %3.</translation>
    </message>
    <message>
        <source>Then %1 is %2, its only other candidate.</source>
        <extracomment>%1 is a cell and %2 a digit.</extracomment>
        <translation>Alors %1 vaut %2, son seul autre candidat.</translation>
    </message>
    <message>
        <source>The group %1 must use all but one of the digits %2.</source>
        <extracomment>%1 is one or more cells, and %2 lists digits.</extracomment>
        <translation>Le groupe %1 doit utiliser tous les chiffres %2 sauf un.</translation>
    </message>
    <message>
        <source>Neither of %1 can be in both groups, so the groups take one each and need all their other digits too. No cell can take a digit that they need.</source>
        <extracomment>%1 is two digits.</extracomment>
        <translation>Aucun des chiffres %1 ne peut être dans les deux groupes&#xa0;: chaque groupe en prend un et a aussi besoin de tous ses autres chiffres. Aucune case ne peut leur en retirer un.</translation>
    </message>
    <message>
        <source>They cannot both have %1, and a group without it needs its %2.</source>
        <extracomment>%1 and %2 are digits.</extracomment>
        <translation>Ils ne peuvent pas avoir tous deux le %1, et un groupe qui en est privé a besoin de son %2.</translation>
    </message>
    <message>
        <source>Suppose %1 is %2, and follow what that forces.</source>
        <extracomment>%1 is a cell and %2 a digit.</extracomment>
        <translation>Supposons que %1 vaille %2 et suivons les conséquences.</translation>
    </message>
    <message>
        <source>Now no digit is left for %1, which cannot be.</source>
        <extracomment>%1 is a cell.</extracomment>
        <translation>Il ne reste alors aucun chiffre pour %1, ce qui est impossible.</translation>
    </message>
    <message>
        <source>Now the digit %1 has no place left in %2, which cannot be.</source>
        <extracomment>%2 is a row, column or box.</extracomment>
        <translation>Le %1 n’a alors plus de place dans %2, ce qui est impossible.</translation>
    </message>
    <message>
        <source>Then the %1 of %2 lies in %3, which rules out %4.</source>
        <extracomment>%1 is a digit; %2 and %3 are each a row, column or box; %4 is &quot;7 in R1C5 and R1C6&quot;.</extracomment>
        <translation>Alors, dans %2, le %1 se trouve dans %3, ce qui élimine %4.</translation>
    </message>
    <message>
        <source>Then %1 is %2, the only place left for it in %3.</source>
        <extracomment>%1 is a cell, %2 a digit, and %3 a row, column or box.</extracomment>
        <translation>Alors %1 vaut %2, car c’est sa dernière place dans %3.</translation>
    </message>
    <message>
        <source>Then %1 is %2, the only digit left for it.</source>
        <extracomment>%1 is a cell and %2 a digit.</extracomment>
        <translation>Alors %1 vaut %2, le seul chiffre qui lui reste.</translation>
    </message>
    <message>
        <source>In %1, the digit %2 can only go in %3.</source>
        <extracomment>%1 is a row, column or box, and %3 two cells: &quot;R2C1 or R2C5&quot;.</extracomment>
        <translation>Dans %1, le %2 ne peut aller qu’en %3.</translation>
    </message>
    <message>
        <source>So %1 is %2, and no cell that shares a row, column or box with each of them can be.</source>
        <extracomment>%1 lists cells: &quot;R2C1 or R2C5&quot;; %2 is a digit.</extracomment>
        <translation>Donc %1 vaut %2, ce qui l’interdit à toute case partageant une ligne, une colonne ou un bloc avec chacune d’elles.</translation>
    </message>
    <message>
        <source>If %1 held only %2, these digits could swap places and the puzzle would have two solutions.</source>
        <extracomment>%1 is four cells and %2 two digits.</extracomment>
        <translation>Si %1 ne contenaient que %2, ces chiffres pourraient s’échanger et la grille aurait deux solutions.</translation>
    </message>
    <message>
        <source>%1 goes in %2.</source>
        <extracomment>%1 is a digit and %2 a cell: &quot;row 3, column 5&quot;.</extracomment>
        <translation>Le %1 va en %2.</translation>
    </message>
    <message>
        <source>Rule out %1.</source>
        <extracomment>%1 lists digits and their cells: &quot;7 in R1C5 and R1C6&quot;.</extracomment>
        <translation>Éliminez %1.</translation>
    </message>
    <message>
        <source>So %1 must be %2.</source>
        <extracomment>%1 is two cells: &quot;R2C1 or R2C5&quot;; %2 lists digits: &quot;3 or 5&quot;.</extracomment>
        <translation>Donc %1 doit valoir %2.</translation>
    </message>
    <message>
        <source>Together with %1, that uses up %2 in %3.</source>
        <extracomment>%1 is one or more cells, %2 lists digits, and %3 is a row, column or box.</extracomment>
        <translation>Avec %1, cela épuise %2 dans %3.</translation>
    </message>
    <message>
        <source>In %1 and %2, the digit %3 fits only in these corners.</source>
        <extracomment>%1 and %2 are a row and a column; %3 is a digit.</extracomment>
        <translation>Dans %1 et %2, le %3 ne va que dans ces coins.</translation>
    </message>
    <message>
        <source>If %1 were %2, then %3 would be %4, and %5 would be %2.</source>
        <extracomment>%1 and %5 are cells, %3 is two cells, and %2 and %4 are digits.</extracomment>
        <translation>Si %1 valait %2, alors %3 vaudraient %4, et %5 vaudrait %2.</translation>
    </message>
    <message>
        <source>If it is %1, then %2 have only %3 left, and need all three.</source>
        <extracomment>%1 is a digit, %2 three cells and %3 three digits.</extracomment>
        <translation>Si c’est %1, alors %2 n’ont plus que %3, et il leur faut les trois.</translation>
    </message>
    <message>
        <source>%1 share %2, so they differ.</source>
        <extracomment>%1 is two cells, and %2 a row, column or box.</extracomment>
        <translation>%1 partagent %2, donc elles diffèrent.</translation>
    </message>
    <message>
        <source>The digits take turns, so between them %1 hold %2. No cell that shares a row, column or box with each of them can have either.</source>
        <extracomment>%1 is two cells and %2 two digits.</extracomment>
        <translation>Les chiffres alternent, donc %1 contiennent à elles deux %2. Aucune case qui partage une ligne, une colonne ou un bloc avec chacune ne peut avoir l’un d’eux.</translation>
    </message>
    <message>
        <source>They get opposite colours.</source>
        <translation>Elles reçoivent des couleurs opposées.</translation>
    </message>
    <message>
        <source>So %1 goes either in %2, or in %3.</source>
        <extracomment>%1 is a digit; %2 and %3 list cells.</extracomment>
        <translation>Donc le %1 va soit en %2, soit en %3.</translation>
    </message>
    <message>
        <source>No cell that shares a row, column or box with each colour can be %1.</source>
        <extracomment>%1 is a digit.</extracomment>
        <translation>Aucune case qui partage une ligne, une colonne ou un bloc avec chaque couleur ne peut valoir %1.</translation>
    </message>
    <message>
        <source>But %1 share %2, so their colour is false.</source>
        <extracomment>%1 lists cells, and %2 is a row, column or box.</extracomment>
        <translation>Mais %1 partagent %2, donc leur couleur est fausse.</translation>
    </message>
    <message>
        <source>Suppose none of %1 is %2.</source>
        <extracomment>%1 is two or three cells, and %2 a digit.</extracomment>
        <translation>Supposons qu’aucune parmi %1 ne vaille %2.</translation>
    </message>
    <message>
        <source>So none of %1 is %2.</source>
        <translation>Donc aucune parmi %1 ne vaut %2.</translation>
    </message>
    <message>
        <source>Then %1 is %2, the only other places in %3.</source>
        <extracomment>%1 lists cells: &quot;R2C1 or R2C3&quot;; %2 is a digit, and %3 a row, column or box.</extracomment>
        <translation>Alors %1 vaut %2, seules autres places dans %3.</translation>
    </message>
    <message>
        <source>So %1 is %2 after all.</source>
        <extracomment>%1 is one or more cells: &quot;R2C1 or R2C3&quot;; %2 is a digit.</extracomment>
        <translation>Donc %1 vaut bien %2.</translation>
    </message>
    <message>
        <source>%3 lie in both %1 and %2, and can hold only %4.</source>
        <extracomment>%1 is a row or column and %2 a box; %3 lists cells and %4 digits.</extracomment>
        <translation>%3 sont à la fois dans %1 et dans %2, et n’acceptent que %4.</translation>
    </message>
    <message>
        <source>In %1, only %3 can go in %2.</source>
        <extracomment>%1 is a row, column or box; %2 is one or more cells, and %3 lists digits.</extracomment>
        <translation>Dans %1, seul %3 peut aller en %2.</translation>
    </message>
    <message>
        <source>A line or box has each digit once, so there are just enough to fill these cells. They use up %1 in %2, and %3 in %4.</source>
        <extracomment>%1 and %3 list digits; %2 is a row or column, and %4 a box.</extracomment>
        <translation>Une rangée ou un bloc a chaque chiffre une fois, il y en a donc juste assez pour ces cases. Elles épuisent %1 dans %2, et %3 dans %4.</translation>
    </message>
    <message>
        <source>In %1, only one empty cell can take the digit %2: in each of the others it would clash with another %2.</source>
        <translation>Dans %1, une seule case vide peut recevoir le chiffre %2 : dans les autres, il serait en conflit avec un autre %2.</translation>
    </message>
    <message>
        <source>In this cell, every digit but %1 would clash with one that is already written.</source>
        <translation>Dans cette case, tout chiffre autre que %1 serait en conflit avec un chiffre déjà écrit.</translation>
    </message>
    <message>
        <source>So %1 is %2, and no cell that sees each of them can be.</source>
        <translation>Donc %1 vaut %2, ce qui l’interdit à toute case qui voit chacune d’elles.</translation>
    </message>
    <message>
        <source>%1 must add up to %2.</source>
        <extracomment>%1 lists cells, and %2 is a number.</extracomment>
        <translation>%1 doivent totaliser %2.</translation>
    </message>
    <message>
        <source>%1 must add up to %2, and can only do so as %3.</source>
        <extracomment>%1 lists cells, %2 is a number, and %3 lists sums: &quot;1+4 or 2+3&quot;.</extracomment>
        <translation>%1 doivent totaliser %2, ce qui n’est possible qu’avec %3.</translation>
    </message>
    <message>
        <source>With %1 in %2, the remaining %4 could not be made in %3.</source>
        <extracomment>%1 is a digit, %2 a cell, %3 one or more other cells and %4 a number.</extracomment>
        <translation>Avec un %1 en %2, le reste de %4 serait impossible en %3.</translation>
    </message>
    <message>
        <source>A cage of one cell holds its sum.</source>
        <translation>Une cage d’une seule case contient sa somme.</translation>
    </message>
    <message>
        <source>The cage adds up to %1, and what is written in it already makes %2.</source>
        <translation>La cage totalise %1, et ce qui y est écrit fait déjà %2.</translation>
    </message>
    <message>
        <source>Every way to do it uses the digit %1.</source>
        <extracomment>%1 is a digit.</extracomment>
        <translation>Toutes les possibilités utilisent le chiffre %1.</translation>
    </message>
    <message>
        <source>In %1, the digit %2 can only go in %3. Those are in one cage, so it must have its %2 there.</source>
        <extracomment>%1 is a row, column or box, and %2 a digit; %3 lists cells.</extracomment>
        <translation>Dans %1, le chiffre %2 ne peut aller qu’en %3. Ces cases sont dans une même cage, qui doit donc y avoir son %2.</translation>
    </message>
    <message>
        <source>The digits in %1 add up to %2. The cages wholly inside make %3, which leaves %5 for %4.</source>
        <extracomment>%1 lists rows, columns or boxes, and %4 cells. The others are numbers.</extracomment>
        <translation>Dans %1, les chiffres totalisent %2. Les cages entièrement à l’intérieur font %3, ce qui laisse %5 pour %4.</translation>
    </message>
    <message>
        <source>The digits in %1 add up to %2. The cages that cover them make %3, so the extra %5 is in %4.</source>
        <extracomment>%1 lists rows, columns or boxes, and %4 cells. The others are numbers.</extracomment>
        <translation>Dans %1, les chiffres totalisent %2. Les cages qui les couvrent font %3 : l’excédent de %5 est en %4.</translation>
    </message>
    <message>
        <source>What is written there already makes %1.</source>
        <translation>Ce qui y est écrit fait déjà %1.</translation>
    </message>
    <message>
        <source>That can only be %1.</source>
        <extracomment>%1 lists sums: &quot;1+4 or 2+3&quot;.</extracomment>
        <translation>Ce ne peut être que %1.</translation>
    </message>
    <message>
        <source>The same digits fill %1 as fill %2. Take away the cells that they share: %3 must match %4.</source>
        <extracomment>%1 lists rows or columns, and %2 as many regions. %3 and %4 are each one or more cells.</extracomment>
        <translation>Les mêmes chiffres remplissent %1 et %2. Sans leurs cases communes, il y a la même chose en %3 qu’en %4.</translation>
    </message>
    <message>
        <source>But there is no room for %1 in %2.</source>
        <extracomment>%1 lists digits: &quot;3 or 5&quot;; %2 is one or more cells.</extracomment>
        <translation>Or il n’y a pas de place pour %1 en %2.</translation>
    </message>
    <message>
        <source>The digits take turns, so between them %1 hold %2. No cell that sees each of them can have either.</source>
        <translation>Les chiffres alternent, donc %1 contiennent à elles deux %2. Aucune case qui les voit toutes deux ne peut avoir l’un d’eux.</translation>
    </message>
    <message>
        <source>No cell that sees each colour can be %1.</source>
        <translation>Aucune case qui voit les deux couleurs ne peut valoir %1.</translation>
    </message>
    <message>
        <source>At least one ringed digit is true. The digits in squares show why.</source>
        <translation>Au moins un des chiffres entourés est vrai. Les chiffres dans un carré montrent pourquoi.</translation>
    </message>
    <message>
        <source>The rings mark the two digits that could swap places.</source>
        <translation>Les cercles marquent les deux chiffres qui pourraient s’échanger.</translation>
    </message>
    <message>
        <source>One of the digits in squares must prevent that.</source>
        <translation>L’un des chiffres dans un carré doit l’empêcher.</translation>
    </message>
    <message>
        <source>Either all the ringed digits are true, or all those in squares.</source>
        <translation>Soit tous les chiffres entourés sont vrais, soit tous ceux dans un carré.</translation>
    </message>
    <message>
        <source>If the first digit in a square is false, all those in squares are false and the ringed ones true.</source>
        <translation>Si le premier chiffre dans un carré est faux, tous ceux dans un carré sont faux, et les chiffres entourés sont vrais.</translation>
    </message>
    <message>
        <source>The ring marks the one extra candidate, which must be true.</source>
        <translation>Le cercle marque le seul candidat supplémentaire, qui est forcément vrai.</translation>
    </message>
    <message>
        <source>One group has solid frames and the other dashed ones. A digit in squares can be in only one of them, and the ringed digits are then needed.</source>
        <translation>Un groupe a des cadres en trait plein, l’autre en pointillé. Un chiffre dans un carré ne peut être que dans l’un des deux, et les chiffres entourés sont alors nécessaires.</translation>
    </message>
    <message>
        <source>The ringed digits follow from what was supposed, and they rule out the crossed-out ones.</source>
        <translation>Les chiffres entourés découlent de la supposition, et éliminent ceux qui sont barrés.</translation>
    </message>
    <message>
        <source>The ringed digits are used up in the row or column, and those in squares in the box.</source>
        <translation>Les chiffres entourés sont épuisés dans la ligne ou la colonne, et ceux dans un carré le sont dans le bloc.</translation>
    </message>
    <message>
        <source>Neighbouring cells with dashed frames count as one.</source>
        <translation>Les cases voisines au cadre en pointillé comptent pour une seule.</translation>
    </message>
    <message>
        <source>No way to make the sum uses a crossed-out digit.</source>
        <translation>Aucune façon d’obtenir la somme n’utilise un chiffre barré.</translation>
    </message>
    <message>
        <source>The cells with solid frames hold the same digits as those with dashed frames.</source>
        <translation>Les cases au cadre en trait plein contiennent les mêmes chiffres que celles au cadre en pointillé.</translation>
    </message>
    <message>
        <source>So %1 is %2 or %3, and can be nothing else.</source>
        <extracomment>%1 is a cell, and %2 and %3 are digits.</extracomment>
        <translation>Donc %1 vaut %2 ou %3, et rien d’autre.</translation>
    </message>
    <message>
        <source>So either %1 is %2 or %3 is %4.</source>
        <extracomment>%1 and %3 are cells, and %2 and %4 digits.</extracomment>
        <translation>Donc soit %1 vaut %2, soit %3 vaut %4.</translation>
    </message>
    <message>
        <source>If %1 were %2, neither could be, because it shares a row, column or box with %3.</source>
        <extracomment>%1 is a cell, %2 a digit, and %3 one or more cells.</extracomment>
        <translation>Si %1 valait %2, ni l’un ni l’autre ne serait possible, car cette case partage une ligne, une colonne ou un bloc avec %3.</translation>
    </message>
    <message>
        <source>If %1 were %2, neither could be, because it sees %3.</source>
        <translation>Si %1 valait %2, ni l’un ni l’autre ne serait possible, car cette case voit %3.</translation>
    </message>
    <message>
        <source>The crossed-out digits are impossible.</source>
        <extracomment>These say what the marks around small digits on the board mean. The others are drawn as squares.</extracomment>
        <translation>Les chiffres barrés sont impossibles.</translation>
    </message>
    <message>
        <source>The rings mark the digit’s only places in %1.</source>
        <extracomment>%1 is one or more rows, columns or boxes, or a cage.</extracomment>
        <translation>Les cercles marquent les seules places du chiffre dans %1.</translation>
    </message>
    <message>
        <source>Each cell with rings takes one of its ringed digits.</source>
        <translation>Chaque case avec des cercles prend l’un de ses chiffres entourés.</translation>
    </message>
    <message>
        <source>The rings mark the digit’s places in %1, and squares its extra places there, the fin.</source>
        <extracomment>%1 is several rows or columns.</extracomment>
        <translation>Les cercles marquent les places du chiffre dans %1, et les carrés ses places supplémentaires&#xa0;: la nageoire.</translation>
    </message>
    <message>
        <source>The cells with a frame of their own are the ones that are left over, or that stick out.</source>
        <translation>Les cases qui ont leur propre cadre sont celles qui restent, ou qui dépassent.</translation>
    </message>
    <message>
        <source>Together, this cell’s row, column and box already hold every digit but %1.</source>
        <translation>À eux trois, la ligne, la colonne et le bloc de cette case contiennent déjà tous les chiffres sauf le %1.</translation>
    </message>
    <message>
        <source>Together, %1 can hold only %2. They need each of these digits, so no other cell of %3 can have any of them.</source>
        <extracomment>%1 lists cells and %2 as many digits; %3 is a row, column or box.</extracomment>
        <translation>Ensemble, %1 ne peuvent contenir que %2. Il leur faut chacun de ces chiffres&#xa0;: dans %3, aucune autre case ne peut donc en avoir un.</translation>
    </message>
    <message>
        <source>But %1 see each other, so their colour is false.</source>
        <extracomment>%1 is two cells.</extracomment>
        <translation>Mais %1 se voient, donc leur couleur est fausse.</translation>
    </message>
    <message>
        <source>No way to fill the framed cells uses a crossed-out digit.</source>
        <translation>Aucune façon de remplir les cases encadrées n’utilise un chiffre barré.</translation>
    </message>
    <message>
        <source>One of the ringed digits is true.</source>
        <translation>L’un des chiffres entourés est vrai.</translation>
    </message>
    <message>
        <source>The digits in %1 add up to %2. An arrow there makes as much as its circle, so %3 add up to %2 too.</source>
        <extracomment>%1 lists rows, columns or boxes, and %3 cells. %2 is a number.</extracomment>
        <translation>Dans %1, les chiffres totalisent %2. Une flèche y fait autant que son cercle, donc %3 totalisent aussi %2.</translation>
    </message>
    <message>
        <source>The digits in %1 add up to %2. The sums wholly inside make %3, and an arrow there makes as much as its circle. That leaves %5 for %4.</source>
        <extracomment>%1 lists rows, columns or boxes, and %4 cells. The others are numbers.</extracomment>
        <translation>Dans %1, les chiffres totalisent %2. Les sommes entièrement à l’intérieur font %3, et une flèche y fait autant que son cercle. Cela laisse %5 pour %4.</translation>
    </message>
    <message>
        <source>The digits in %1 add up to %2. The sums wholly inside make %3, which leaves %5 for %4.</source>
        <extracomment>%1 lists rows, columns or boxes, and %4 cells. The others are numbers.</extracomment>
        <translation>Dans %1, les chiffres totalisent %2. Les sommes entièrement à l’intérieur font %3, ce qui laisse %5 pour %4.</translation>
    </message>
    <message>
        <source>The digits in %1 add up to %2. The sums that cover them make %3, so the extra %5 is in %4.</source>
        <extracomment>%1 lists rows, columns or boxes, and %4 cells. The others are numbers.</extracomment>
        <translation>Dans %1, les chiffres totalisent %2. Les sommes qui les couvrent font %3&#xa0;: l’excédent de %5 est en %4.</translation>
    </message>
    <message>
        <source>No cell that sees all these places can be %1.</source>
        <extracomment>%1 is a digit.</extracomment>
        <translation>Aucune case qui voit toutes ces places ne peut valoir %1.</translation>
    </message>
</context>
<context>
    <name>ninegrid::FailureWords</name>
    <message>
        <source>Type the address that the host’s table shows, or paste its link.</source>
        <translation>Tapez l’adresse affichée par la table de l’hôte, ou collez son lien.</translation>
    </message>
    <message>
        <source>That is not a computer’s name or address. One looks like 192.168.1.20.</source>
        <translation>Ce n’est ni le nom ni l’adresse d’un ordinateur. Exemple d’adresse&#xa0;: 192.168.1.20.</translation>
    </message>
    <message>
        <source>The port after the colon must be a number from 1 to 65535.</source>
        <translation>Le port après les deux-points doit être un nombre de 1 à 65535.</translation>
    </message>
    <message>
        <source>That link names no table. Ask the host to copy it again.</source>
        <translation>Ce lien ne désigne aucune table. Demandez à l’hôte de le recopier.</translation>
    </message>
    <message>
        <source>Another program is using port %1. Close it, or let a friend host.</source>
        <translation>Un autre programme utilise le port %1. Fermez-le, ou laissez un ami ouvrir la table.</translation>
    </message>
    <message>
        <source>This computer does not allow a table on port %1. Check its network and firewall, or let a friend host.</source>
        <translation>Cet ordinateur n’autorise pas de table sur le port %1. Vérifiez son réseau et son pare-feu, ou laissez un ami ouvrir la table.</translation>
    </message>
    <message>
        <source>No computer called %1 was found. Try the address that the host’s table shows.</source>
        <translation>Aucun ordinateur nommé %1 n’a été trouvé. Essayez l’adresse affichée par la table de l’hôte.</translation>
    </message>
    <message>
        <source>No table is open at %1. Check the address, and that the host has opened one.</source>
        <translation>Aucune table n’est ouverte sur %1. Vérifiez l’adresse, et que l’hôte en a bien ouvert une.</translation>
    </message>
    <message>
        <source>%1 cannot be reached. Join the host’s network, and allow Ninegrid to use the local network.</source>
        <translation>%1 est injoignable. Rejoignez le réseau de l’hôte et autorisez Ninegrid à utiliser le réseau local.</translation>
    </message>
    <message>
        <source>%1 does not answer. The host’s firewall must allow Ninegrid, and guest Wi-Fi often keeps computers apart: try the main network.</source>
        <translation>%1 ne répond pas. Le pare-feu de l’hôte doit autoriser Ninegrid, et un Wi-Fi invité isole souvent les ordinateurs&#xa0;: essayez le réseau principal.</translation>
    </message>
    <message>
        <source>What answers at %1 is not a Ninegrid table. Check the address and the port.</source>
        <translation>Ce qui répond sur %1 n’est pas une table Ninegrid. Vérifiez l’adresse et le port.</translation>
    </message>
    <message>
        <source>The host has Ninegrid %1 (protocol %2) and you have %3 (protocol %4). Update the older one.</source>
        <translation>L’hôte a Ninegrid %1 (protocole %2) et vous avez %3 (protocole %4). Mettez à jour la version la plus ancienne.</translation>
    </message>
    <message>
        <source>That table is full. Ask the host to free a seat.</source>
        <translation>Cette table est complète. Demandez à l’hôte de libérer une place.</translation>
    </message>
    <message>
        <source>A race is under way at that table. Join when it is over.</source>
        <translation>Une course est en cours à cette table. Rejoignez-la ensuite.</translation>
    </message>
    <message>
        <source>That table has a code. Ask the host for it.</source>
        <translation>Cette table a un code. Demandez-le à l’hôte.</translation>
    </message>
    <message>
        <source>That is not the table’s code. Ask the host for it.</source>
        <translation>Ce n’est pas le code de la table. Demandez-le à l’hôte.</translation>
    </message>
    <message>
        <source>Too many wrong codes. Wait ten seconds and try again.</source>
        <translation>Trop de codes erronés. Attendez dix secondes et réessayez.</translation>
    </message>
    <message>
        <source>Your seat is no longer held.</source>
        <translation>Votre place n’est plus réservée.</translation>
    </message>
    <message>
        <source>The host has removed you from the table.</source>
        <translation>L’hôte a retiré votre place à la table.</translation>
    </message>
    <message>
        <source>Another copy of Ninegrid has taken over your seat.</source>
        <translation>Une autre instance de Ninegrid a repris votre place.</translation>
    </message>
    <message>
        <source>The host has closed the table.</source>
        <translation>L’hôte a fermé la table.</translation>
    </message>
    <message>
        <source>The connection was dropped because a message could not be read.</source>
        <translation>La connexion a été coupée, car un message était illisible.</translation>
    </message>
    <message>
        <source>%1 cannot be read: %2</source>
        <extracomment>%1 is a file&apos;s name and %2 the system&apos;s reason.</extracomment>
        <translation>Impossible de lire %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>%1 is too large to be a race record.</source>
        <translation>%1 est trop volumineux pour un enregistrement de course.</translation>
    </message>
    <message>
        <source>%1 is not a race record.</source>
        <translation>%1 n’est pas un enregistrement de course.</translation>
    </message>
    <message>
        <source>%1 comes from a newer Ninegrid. Update to open it.</source>
        <translation>%1 provient d’un Ninegrid plus récent. Mettez à jour pour l’ouvrir.</translation>
    </message>
    <message>
        <source>The race record %1 is damaged.</source>
        <translation>L’enregistrement de course %1 est endommagé.</translation>
    </message>
    <message>
        <source>The grid does not match the seed.</source>
        <extracomment>The seed is the random number that chose the grid.</extracomment>
        <translation>La grille ne correspond pas à la graine.</translation>
    </message>
    <message>
        <source>The record holds a move that the rules do not allow.</source>
        <translation>L’enregistrement contient un coup interdit par les règles.</translation>
    </message>
    <message>
        <source>This result does not follow from the moves.</source>
        <translation>Ce résultat ne découle pas des coups joués.</translation>
    </message>
    <message>
        <source>The race was not run by the standard rules.</source>
        <translation>La course n’a pas suivi les règles standard.</translation>
    </message>
    <message>
        <source>The host has gone, or your own connection has.</source>
        <translation>L’hôte a disparu, ou bien votre connexion.</translation>
    </message>
    <message>
        <source>The connection has been gone for 30 seconds. Play on, or give up your seat and finish solo.</source>
        <translation>Pas de connexion depuis 30 secondes. Continuez, ou cédez votre place et finissez en solo.</translation>
    </message>
    <message>
        <source>You are outside the host’s home network. Ask the host to set a table code, and join with it.</source>
        <translation>Vous n’êtes pas sur le réseau domestique de l’hôte. Demandez-lui de définir un code de table, et rejoignez-la avec ce code.</translation>
    </message>
</context>
<context>
    <name>ninegrid::FileDialogs</name>
    <message>
        <source>Open puzzles</source>
        <translation>Ouvrir des grilles</translation>
    </message>
    <message>
        <source>Save as</source>
        <translation>Enregistrer sous</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <extracomment>%1 is a file&apos;s name.</extracomment>
        <translation>Enregistré sous %1.</translation>
    </message>
</context>
<context>
    <name>ninegrid::FinishPanel</name>
    <message>
        <source>Next puzzle</source>
        <translation>Grille suivante</translation>
    </message>
    <message>
        <source>Solved in %1</source>
        <translation>Résolue en %1</translation>
    </message>
    <message numerus="yes">
        <source>%n mistake(s)</source>
        <translation>
            <numerusform>%n erreur</numerusform>
            <numerusform>%n erreurs</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n hint(s)</source>
        <translation>
            <numerusform>%n indice</numerusform>
            <numerusform>%n indices</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n day(s) in a row</source>
        <translation>
            <numerusform>%n jour de suite</numerusform>
            <numerusform>%n jours de suite</numerusform>
        </translation>
    </message>
    <message>
        <source>A new best time! It was %1.</source>
        <translation>Nouveau record&#xa0;! L’ancien était de %1.</translation>
    </message>
    <message>
        <source>Your first best time at this level!</source>
        <translation>Votre premier record à ce niveau&#xa0;!</translation>
    </message>
    <message>
        <source>Your best time is %1.</source>
        <translation>Votre record est de %1.</translation>
    </message>
    <message>
        <source>You have solved this one before, so it sets no best time.</source>
        <translation>Vous l’aviez déjà résolue&#xa0;: elle ne compte pas pour le record.</translation>
    </message>
    <message>
        <source>A game with hints sets no best time.</source>
        <translation>Une partie avec indices ne compte pas pour le record.</translation>
    </message>
    <message>
        <source>Only a fresh, standard puzzle of its level sets a best time.</source>
        <translation>Seule une grille vierge et standard pour son niveau compte pour le record.</translation>
    </message>
    <message>
        <source>This puzzle needed: %1</source>
        <translation>Cette grille demandait&#xa0;: %1</translation>
    </message>
    <message>
        <source>With wrong digits shown at once, a game sets no best time.</source>
        <translation>Avec les erreurs affichées aussitôt, pas de meilleur temps.</translation>
    </message>
    <message>
        <source>Calendar</source>
        <translation>Calendrier</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Bilan</translation>
    </message>
    <message>
        <source>You have solved this daily puzzle.</source>
        <translation>Vous avez résolu cette grille du jour.</translation>
    </message>
    <message>
        <source>You began this puzzle elsewhere, or met it in a race, so it sets no best time.</source>
        <translation>Vous avez commencé cette grille ailleurs ou l’avez vue en course&#xa0;: elle ne compte pas pour le meilleur temps.</translation>
    </message>
    <message>
        <source>Well done!</source>
        <translation>Bravo&#xa0;!</translation>
    </message>
    <message>
        <source>Your first win at this level, and your first best time.</source>
        <translation>Votre première victoire à ce niveau, et votre premier record.</translation>
    </message>
    <message>
        <source>Your first win at this level.</source>
        <translation>Votre première victoire à ce niveau.</translation>
    </message>
    <message>
        <source>Challenge back</source>
        <extracomment>A button: sends one&apos;s own run to the player whose ghost one has just raced.</extracomment>
        <translation>Défier en retour</translation>
    </message>
    <message>
        <source>That is the setter&apos;s solution.</source>
        <translation>C’est la solution de l’auteur.</translation>
    </message>
</context>
<context>
    <name>ninegrid::GameCaption</name>
    <message>
        <source>Daily puzzle of %1</source>
        <extracomment>%1 is a date.</extracomment>
        <translation>Grille du jour (%1)</translation>
    </message>
    <message>
        <source>%1 of %2 filled in %3</source>
        <extracomment>Cells filled, cells to fill, and the time on the game&apos;s clock.</extracomment>
        <translation>%1 sur %2 en %3</translation>
    </message>
    <message>
        <source>On the board now</source>
        <translation>Partie affichée</translation>
    </message>
    <message>
        <source>Open in another window</source>
        <translation>Ouverte dans une autre fenêtre</translation>
    </message>
    <message>
        <source>Played today</source>
        <translation>Jouée aujourd’hui</translation>
    </message>
    <message>
        <source>Played yesterday</source>
        <translation>Jouée hier</translation>
    </message>
    <message>
        <source>Played on %1</source>
        <extracomment>%1 is a date.</extracomment>
        <translation>Jouée le %1</translation>
    </message>
</context>
<context>
    <name>ninegrid::GamesPage</name>
    <message>
        <source>Unfinished games</source>
        <translation>Parties en cours</translation>
    </message>
    <message>
        <source>No unfinished games</source>
        <translation>Aucune partie en cours</translation>
    </message>
    <message>
        <source>Start another puzzle whenever you like: the one you leave will wait here.</source>
        <translation>Commencez une autre grille quand vous voulez&#xa0;: celle que vous quittez vous attendra ici.</translation>
    </message>
    <message>
        <source>Enter opens a game, and Delete deletes it.</source>
        <extracomment>Enter and Delete are keys.</extracomment>
        <translation>Entrée ouvre une partie, Suppr la supprime.</translation>
    </message>
    <message>
        <source>That game is on the board. Start or open another to delete it.</source>
        <translation>Cette partie est affichée. Commencez-en ou ouvrez-en une autre pour la supprimer.</translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) deleted.</source>
        <translation>
            <numerusform>%n partie supprimée.</numerusform>
            <numerusform>%n parties supprimées.</numerusform>
        </translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>That game is open in another Ninegrid window.</source>
        <translation>Cette partie est ouverte dans une autre fenêtre de Ninegrid.</translation>
    </message>
    <message>
        <source>That game is no longer there.</source>
        <translation>Cette partie n’existe plus.</translation>
    </message>
</context>
<context>
    <name>ninegrid::GhostStrip</name>
    <message>
        <source>Finished %1</source>
        <extracomment>%1 is a time.</extracomment>
        <translation>Fini en %1</translation>
    </message>
    <message>
        <source>You</source>
        <extracomment>The player&apos;s own lane, beside a ghost&apos;s.</extracomment>
        <translation>Vous</translation>
    </message>
    <message>
        <source>You beat %1 by %2!</source>
        <extracomment>%1 is the name of a ghost, and %2 a length of time.</extracomment>
        <translation>Vous battez %1 de %2 !</translation>
    </message>
    <message>
        <source>%1 was %2 quicker.</source>
        <extracomment>%1 is the name of a ghost, and %2 a length of time.</extracomment>
        <translation>%1 a mis %2 de moins.</translation>
    </message>
    <message>
        <source>A dead heat with %1!</source>
        <extracomment>%1 is the name of a ghost.</extracomment>
        <translation>Ex æquo avec %1 !</translation>
    </message>
</context>
<context>
    <name>ninegrid::HelpPage</name>
    <message>
        <source>How to play</source>
        <translation>Comment jouer</translation>
    </message>
    <message>
        <source>Fill every row, column and box with 1 to 9.</source>
        <translation>Remplissez chaque ligne, colonne et bloc avec les chiffres de 1 à 9.</translation>
    </message>
    <message>
        <source>No digit may stand twice in any of them. The bold digits are given. Every puzzle has exactly one solution.</source>
        <translation>Aucun chiffre ne doit y figurer deux fois. Les chiffres en gras sont donnés. Chaque grille a une seule solution.</translation>
    </message>
    <message>
        <source>Write</source>
        <translation>Écrire</translation>
    </message>
    <message>
        <source>Select a cell, then type a digit or press it on the pad. A digit that clashes with another turns red.</source>
        <translation>Sélectionnez une case, puis tapez un chiffre ou touchez-le sur le pavé. Un chiffre en conflit avec un autre devient rouge.</translation>
    </message>
    <message>
        <source>Make notes</source>
        <translation>Prendre des notes</translation>
    </message>
    <message>
        <source>Not sure yet? Turn Notes on, or long-press a cell, to pencil in small digits. Drag across cells to note them all at once.</source>
        <translation>Un doute&#xa0;? Activez Notes, ou appuyez longuement sur une case, pour noter de petits chiffres. Faites glisser sur plusieurs cases pour les annoter d’un coup.</translation>
    </message>
    <message>
        <source>Stuck?</source>
        <translation>Besoin d’aide&#xa0;?</translation>
    </message>
    <message>
        <source>Check marks your wrong digits. Hint first says where to look, then shows why, and only then writes the digit.</source>
        <translation>Vérifier signale vos chiffres faux. Indice dit d’abord où regarder, montre ensuite pourquoi, et n’écrit le chiffre qu’à la fin.</translation>
    </message>
    <message>
        <source>Stop whenever you like</source>
        <translation>Arrêter à tout moment</translation>
    </message>
    <message>
        <source>Every move is saved. Starting another puzzle keeps this one under Unfinished games.</source>
        <translation>Chaque coup est enregistré. Si vous commencez une autre grille, celle-ci reste dans Parties en cours.</translation>
    </message>
    <message>
        <source>Race friends</source>
        <translation>Défier des amis</translation>
    </message>
    <message>
        <source>Two to four players on the same network can race the same grid. One hosts a table, and the others join it in Ninegrid or in a phone’s browser.</source>
        <translation>Deux à quatre joueurs d’un même réseau peuvent faire la course sur la même grille. L’un ouvre une table et les autres la rejoignent dans Ninegrid ou dans le navigateur d’un téléphone.</translation>
    </message>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>Raccourcis clavier</translation>
    </message>
    <message>
        <source>In a race</source>
        <translation>En course</translation>
    </message>
    <message>
        <source>The first to fill the grid wins, and the others get one more minute. A digit that clashes is refused, but no other wrong digit is pointed out: if you are stuck, something you wrote earlier is wrong.</source>
        <translation>Qui remplit la grille en premier gagne, et les autres ont encore une minute. Un chiffre en conflit est refusé, mais aucune autre erreur n’est signalée : si vous êtes bloqué, un chiffre écrit plus tôt est faux.</translation>
    </message>
    <message>
        <source>Unequal friends?</source>
        <translation>Des amis de force inégale ?</translation>
    </message>
    <message>
        <source>At a Friendly table the slower players get extra givens, and everyone may finish. “Even it out” finds fair head starts by itself.</source>
        <translation>À une table amicale, les plus lents reçoivent des chiffres en plus et chacun peut finir. « Équilibrer » trouve tout seul des avances équitables.</translation>
    </message>
    <message>
        <source>Take the course</source>
        <translation>Suivre le cours</translation>
    </message>
    <message>
        <source>A game with a hint sets no best time.</source>
        <translation>Avec un indice, pas de meilleur temps.</translation>
    </message>
    <message>
        <source>The Edit menu can also reveal one cell, or the whole solution.</source>
        <translation>Le menu Édition permet aussi de révéler une case, ou toute la solution.</translation>
    </message>
</context>
<context>
    <name>ninegrid::HintPanel</name>
    <message>
        <source>Close the hint</source>
        <translation>Fermer l’indice</translation>
    </message>
    <message>
        <source>Previous step</source>
        <translation>Étape précédente</translation>
    </message>
    <message>
        <source>Rewind</source>
        <extracomment>A button: go back to the last position without a wrong digit.</extracomment>
        <translation>Revenir</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Indice</translation>
    </message>
    <message>
        <source>Go back to the last position in which every digit was right</source>
        <translation>Revenir à la dernière position où tous les chiffres étaient justes</translation>
    </message>
    <message>
        <source>Apply</source>
        <extracomment>A button: take what a step rules out from the notes. It has room for about nine letters.</extracomment>
        <translation>Appliquer</translation>
    </message>
    <message>
        <source>Make this step in my notes</source>
        <translation>Reporter cette étape dans mes notes</translation>
    </message>
</context>
<context>
    <name>ninegrid::HintWalk</name>
    <message>
        <source>step %1 of %2</source>
        <translation>étape %1 sur %2</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Suivant</translation>
    </message>
    <message>
        <source>Done</source>
        <extracomment>A button: close a hint.</extracomment>
        <translation>Terminé</translation>
    </message>
    <message>
        <source>Take back</source>
        <extracomment>A button: erase the wrong digit.</extracomment>
        <translation>Retirer</translation>
    </message>
    <message>
        <source>Write %1</source>
        <extracomment>A button. %1 is a digit.</extracomment>
        <translation>Écrire %1</translation>
    </message>
    <message>
        <source>Reveal</source>
        <extracomment>A button: show a digit of the solution.</extracomment>
        <translation>Révéler</translation>
    </message>
    <message>
        <source>Restore</source>
        <extracomment>A button: give a cell all its notes again.</extracomment>
        <translation>Rétablir</translation>
    </message>
</context>
<context>
    <name>ninegrid::HistoryPage</name>
    <message>
        <source>Show more</source>
        <translation>Afficher plus</translation>
    </message>
    <message>
        <source>Open record…</source>
        <translation>Ouvrir un fichier…</translation>
    </message>
    <message>
        <source>No races yet. Each one will be listed here with its replay.</source>
        <translation>Aucune course pour l’instant. Chacune figurera ici, prête à être revue.</translation>
    </message>
    <message>
        <source>Races</source>
        <extracomment>The heading of a list of past races.</extracomment>
        <translation>Courses</translation>
    </message>
    <message numerus="yes">
        <source>%n race(s)</source>
        <translation>
            <numerusform>%n course</numerusform>
            <numerusform>%n courses</numerusform>
        </translation>
    </message>
    <message>
        <source>Won %1 · drawn %2 · lost %3</source>
        <extracomment>How often the player has placed ahead of, level with and behind one opponent.</extracomment>
        <translation>Victoires %1 · nuls %2 · défaites %3</translation>
    </message>
    <message>
        <source>Head to head</source>
        <translation>Face-à-face</translation>
    </message>
    <message>
        <source>Against %1</source>
        <translation>Contre %1</translation>
    </message>
    <message>
        <source>unrated</source>
        <translation>non classée</translation>
    </message>
    <message>
        <source>Open a race record</source>
        <translation>Ouvrir un enregistrement de course</translation>
    </message>
    <message>
        <source>Race history</source>
        <translation>Courses passées</translation>
    </message>
    <message>
        <source>You left that race before the end, so it has no replay.</source>
        <translation>Vous avez quitté cette course avant la fin&#xa0;: elle ne peut pas être revue.</translation>
    </message>
    <message>
        <source>Your quickest finishes with neither a hint nor a head start</source>
        <translation>Vos meilleurs temps sans indice ni avance</translation>
    </message>
    <message>
        <source>Personal bests</source>
        <translation>Records personnels</translation>
    </message>
    <message>
        <source>A race against a ghost is a solo game. Its review is under Solved games.</source>
        <translation>Une course contre un fantôme est une partie solo. Son bilan est dans Parties résolues.</translation>
    </message>
    <message>
        <source>Against the ghost of %1</source>
        <extracomment>A past race. %1 is one name or a list of names.</extracomment>
        <translation>Contre le fantôme de %1</translation>
    </message>
</context>
<context>
    <name>ninegrid::HostPowers</name>
    <message>
        <source>Call last minute</source>
        <extracomment>A button with room for about 16 letters: the host gives those who are still racing one more minute.</extracomment>
        <translation>Dernière minute</translation>
    </message>
    <message>
        <source>Skip to the result</source>
        <translation>Voir le résultat</translation>
    </message>
</context>
<context>
    <name>ninegrid::Invitation</name>
    <message>
        <source>Table code</source>
        <translation>Code de la table</translation>
    </message>
    <message>
        <source>Link copied</source>
        <translation>Lien copié</translation>
    </message>
    <message>
        <source>Copy link</source>
        <translation>Copier le lien</translation>
    </message>
    <message>
        <source>None: anyone at home may join</source>
        <translation>Aucun&#xa0;: ouverte au réseau local</translation>
    </message>
    <message>
        <source>No network</source>
        <translation>Aucun réseau</translation>
    </message>
    <message>
        <source>Address and code</source>
        <extracomment>A button that unfolds them.</extracomment>
        <translation>Adresse et code</translation>
    </message>
    <message>
        <source>Friends cannot join yet. Connect to the Wi-Fi that they use.</source>
        <translation>Vos amis ne peuvent pas encore vous rejoindre. Connectez-vous à leur Wi-Fi.</translation>
    </message>
    <message>
        <source>No phone has come yet? It must be on the same Wi-Fi as this computer, and not on guest Wi-Fi or mobile data. This computer’s firewall must allow Ninegrid.</source>
        <translation>Aucun téléphone n’arrive&#xa0;? Il doit être sur le même Wi-Fi que cet ordinateur, et non sur un Wi-Fi invité ou en données mobiles. Le pare-feu de cet ordinateur doit autoriser Ninegrid.</translation>
    </message>
    <message>
        <source>Code for phones to scan</source>
        <translation>Code QR pour les téléphones</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>Adresse</translation>
    </message>
    <message>
        <source>Table code: %1</source>
        <extracomment>%1 is the word that a guest must give.</extracomment>
        <translation>Code de la table&#xa0;: %1</translation>
    </message>
    <message>
        <source>Phones scan the QR code, or open the address. Computers with Ninegrid find the table under Race.</source>
        <translation>Les téléphones scannent le code QR ou ouvrent l’adresse. Les ordinateurs avec Ninegrid trouvent la table sous «&#xa0;Course&#xa0;».</translation>
    </message>
</context>
<context>
    <name>ninegrid::InvitationPage</name>
    <message>
        <source>Join with a phone</source>
        <translation>Jouer avec un téléphone</translation>
    </message>
</context>
<context>
    <name>ninegrid::KindCard</name>
    <message>
        <source>Every row, column and box holds 1 to 9 once.</source>
        <extracomment>The rule of each kind of puzzle, in one short line.</extracomment>
        <translation>De 1 à 9, une fois par ligne, colonne et bloc.</translation>
    </message>
    <message>
        <source>The digits in each cage add up to its sum.</source>
        <translation>Les chiffres d’une cage totalisent sa somme.</translation>
    </message>
    <message>
        <source>Both diagonals hold 1 to 9 once too.</source>
        <translation>De 1 à 9 aussi sur les deux diagonales.</translation>
    </message>
    <message>
        <source>Regions of any shape replace the boxes.</source>
        <translation>Des régions irrégulières remplacent les blocs.</translation>
    </message>
    <message>
        <source>A shorter game, with the digits 1 to 6.</source>
        <translation>Une partie plus courte, de 1 à 6.</translation>
    </message>
    <message>
        <source>A first puzzle, with the digits 1 to 4.</source>
        <translation>Une première grille, de 1 à 4.</translation>
    </message>
    <message>
        <source>Needs forcing chains.</source>
        <translation>Demande des chaînes forcées.</translation>
    </message>
    <message>
        <source>Needs only a look at each box. About %1 min.</source>
        <extracomment>What the four levels take. %1 is a number of minutes.</extracomment>
        <translation>Un regard par bloc suffit. Environ %1 min.</translation>
    </message>
    <message>
        <source>Needs no notes. About %1 min.</source>
        <translation>Se fait sans notes. Environ %1 min.</translation>
    </message>
    <message>
        <source>Needs notes and pairs. About %1 min.</source>
        <translation>Demande notes et paires. Environ %1 min.</translation>
    </message>
    <message>
        <source>Needs patterns or chains. About %1 min.</source>
        <translation>Demande motifs ou chaînes. Environ %1 min.</translation>
    </message>
    <message>
        <source>Digits rise along each thermometer.</source>
        <translation>Les chiffres croissent sur chaque thermomètre.</translation>
    </message>
    <message>
        <source>An arrow’s digits add up to its circle.</source>
        <translation>Chaque cercle est la somme de sa flèche.</translation>
    </message>
    <message>
        <source>White dots mean one apart, black ones double.</source>
        <translation>Point blanc&#xa0;: écart de 1. Noir&#xa0;: le double.</translation>
    </message>
</context>
<context>
    <name>ninegrid::Language</name>
    <message>
        <source>English</source>
        <extracomment>The name of this file&apos;s language, in that language.</extracomment>
        <translation>Français</translation>
    </message>
</context>
<context>
    <name>ninegrid::LeaguePage</name>
    <message>
        <source>League</source>
        <extracomment>The people who have raced at this computer&apos;s tables, with their wins and cups.</extracomment>
        <translation>Ligue</translation>
    </message>
    <message>
        <source>Your tables know these people by name. They keep their colour, and “Even it out” goes by how quick they have been.</source>
        <translation>Vos tables reconnaissent ces personnes à leur nom. Elles gardent leur couleur, et «&#xa0;Équilibrer&#xa0;» se fonde sur leur rapidité passée.</translation>
    </message>
    <message>
        <source>Forget</source>
        <translation>Oublier</translation>
    </message>
    <message>
        <source>Forget %1</source>
        <extracomment>%1 is a player&apos;s name.</extracomment>
        <translation>Oublier %1</translation>
    </message>
    <message numerus="yes">
        <source>%n race(s)</source>
        <translation>
            <numerusform>%n course</numerusform>
            <numerusform>%n courses</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n win(s)</source>
        <translation>
            <numerusform>%n victoire</numerusform>
            <numerusform>%n victoires</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n cup(s)</source>
        <translation>
            <numerusform>%n coupe</numerusform>
            <numerusform>%n coupes</numerusform>
        </translation>
    </message>
    <message>
        <source>Forget %1 for good, with their wins, cups and pace?</source>
        <extracomment>%1 is a player&apos;s name.</extracomment>
        <translation>Oublier %1 pour de bon, avec ses victoires, ses coupes et son rythme&#xa0;?</translation>
    </message>
    <message>
        <source>Yes, forget</source>
        <translation>Oui, oublier</translation>
    </message>
    <message>
        <source>Nobody has raced at your tables yet. Whoever does is listed here, with their wins and cups. The league of a friend’s table is on their computer.</source>
        <translation>Personne n’a encore couru à vos tables. Ceux qui le feront figureront ici, avec leurs victoires et leurs coupes. La ligue de la table d’un ami est sur son ordinateur.</translation>
    </message>
</context>
<context>
    <name>ninegrid::LessonText</name>
    <message>
        <source>When a row, a column or a box has only one empty cell, that cell takes the one digit that is still missing there.</source>
        <translation>Quand une ligne, une colonne ou un bloc n’a plus qu’une case vide, cette case prend le seul chiffre qui y manque encore.</translation>
    </message>
    <message>
        <source>Look for a row, column or box that is almost full. Count from 1 to 9 along it, and the digit that you cannot find is the answer. Look again after each digit that you write, because it may leave another one almost full.</source>
        <translation>Cherchez une ligne, une colonne ou un bloc presque rempli. Comptez-y de 1 à 9&#xa0;: le chiffre que vous ne trouvez pas est la réponse. Regardez de nouveau après chaque chiffre écrit, car il peut en laisser un autre presque rempli.</translation>
    </message>
    <message>
        <source>Choose one digit, and ask where it can go in one box. Often all the empty cells but one are blocked, because that digit is already in their row or column. Then it goes in the cell that is left. On the board, the lines show what blocks each crossed-out cell.</source>
        <translation>Choisissez un chiffre, et demandez-vous où il peut aller dans un bloc. Souvent, toutes les cases vides sauf une sont bloquées, parce que ce chiffre est déjà dans leur ligne ou leur colonne. Il va alors dans la case qui reste. Sur la grille, les traits montrent ce qui bloque chaque case barrée.</translation>
    </message>
    <message>
        <source>The box must hold the digit somewhere, and a digit cannot stand twice in a row or column. So when only one cell is not blocked, the digit must be there, even if other digits would seem to fit that cell too. That is why it is called hidden. It works for a row or a column just as for a box.</source>
        <translation>Le bloc doit contenir ce chiffre quelque part, et un chiffre ne peut pas figurer deux fois dans une ligne ou une colonne. Si une seule case n’est pas bloquée, il est donc forcément là, même si d’autres chiffres semblent y convenir aussi. C’est pourquoi on le dit caché. Cela vaut pour une ligne ou une colonne comme pour un bloc.</translation>
    </message>
    <message>
        <source>Start with a digit that is on the board many times. Follow the rows and columns of those digits with your eye into a box that lacks it, and see which empty cells they miss. When the boxes give nothing, try rows and columns that have few empty cells.</source>
        <translation>Commencez par un chiffre déjà très présent sur la grille. Suivez des yeux ses lignes et ses colonnes jusqu’à un bloc où il manque, et voyez quelles cases vides elles épargnent. Quand les blocs ne donnent rien, essayez les lignes et les colonnes qui ont peu de cases vides.</translation>
    </message>
    <message>
        <source>A digit cannot stand twice in a row, column or box, so none of those eight can go in the cell. The cell must hold something, and only one digit is left. It is called naked because nothing else fits there to hide it.</source>
        <translation>Un chiffre ne peut pas figurer deux fois dans une ligne, une colonne ou un bloc&#xa0;: aucun de ces huit ne peut donc aller dans la case. Il faut bien qu’elle contienne quelque chose, et il ne reste qu’un chiffre. On le dit nu parce qu’aucun autre n’est là pour le cacher.</translation>
    </message>
    <message>
        <source>Look at cells where a well-filled row crosses a well-filled column or box. Count from 1 to 9, and pass over each digit that you find in any of the three. If you are left with two digits, move on to another cell.</source>
        <translation>Regardez les cases où une ligne bien remplie croise une colonne ou un bloc bien rempli. Comptez de 1 à 9, en sautant chaque chiffre que vous trouvez dans l’un des trois. S’il vous reste deux chiffres, passez à une autre case.</translation>
    </message>
    <message>
        <source>Sometimes a digit has two or three possible cells in a box, and they all lie in the same row. They point along that row: you can cross the digit out in the rest of the row, outside the box. It works for a column too.</source>
        <translation>Parfois, un chiffre a deux ou trois cases possibles dans un bloc, toutes sur la même ligne. Elles pointent le long de cette ligne&#xa0;: vous pouvez barrer le chiffre dans le reste de la ligne, hors du bloc. Cela marche aussi pour une colonne.</translation>
    </message>
    <message>
        <source>The box must hold the digit. You do not yet know in which of those cells, but whichever it is, it will be in that row. A row holds each digit only once, so no other cell of the row can have it.</source>
        <translation>Le bloc doit contenir ce chiffre. Vous ne savez pas encore dans laquelle de ces cases, mais il sera de toute façon sur cette ligne. Une ligne ne contient chaque chiffre qu’une fois&#xa0;: aucune autre case de la ligne ne peut donc l’avoir.</translation>
    </message>
    <message>
        <source>Take one box and one digit at a time, and find that digit among the box’s notes. If all its places line up, follow the line out of the box and look for the same digit in the notes there.</source>
        <translation>Prenez un bloc et un chiffre à la fois, et cherchez ce chiffre dans les notes du bloc. Si toutes ses places sont alignées, suivez cet alignement hors du bloc et cherchez-y le même chiffre dans les notes.</translation>
    </message>
    <message>
        <source>Sometimes a digit has two or three possible cells in a row, and they all lie in the same box. The row claims the digit: you can cross it out in the rest of that box. It works for a column too.</source>
        <translation>Parfois, un chiffre a deux ou trois cases possibles dans une ligne, toutes dans le même bloc. La ligne se réserve ce chiffre&#xa0;: vous pouvez le barrer dans le reste du bloc. Cela marche aussi pour une colonne.</translation>
    </message>
    <message>
        <source>The row must hold the digit, and it can only do so inside that box. A box holds each digit only once, so the box’s cells in other rows cannot have it. This is Pointing the other way round: there you start from a box and clear a row, and here you start from a row and clear a box.</source>
        <translation>La ligne doit contenir ce chiffre, et elle ne le peut que dans ce bloc. Un bloc ne contient chaque chiffre qu’une fois&#xa0;: ses cases des autres lignes ne peuvent donc pas l’avoir. C’est l’inverse des candidats pointants&#xa0;: là, on part d’un bloc pour nettoyer une ligne&#xa0;; ici, on part d’une ligne pour nettoyer un bloc.</translation>
    </message>
    <message>
        <source>Take one row or column and one digit at a time, and find that digit among its notes. If all its places are in one box, look for the same digit in the other cells of that box.</source>
        <translation>Prenez une ligne ou une colonne et un chiffre à la fois, et cherchez ce chiffre dans ses notes. Si toutes ses places sont dans un même bloc, cherchez-le dans les autres cases de ce bloc.</translation>
    </message>
    <message>
        <source>Two cells in the same row, column or box each have just two candidates, and they are the same two. Then you can cross both digits out in all the other cells of that row, column or box.</source>
        <translation>Dans une ligne, une colonne ou un bloc, deux cases n’ont chacune que deux candidats, et ce sont les mêmes. Vous pouvez alors barrer ces deux chiffres dans toutes les autres cases de cette ligne, de cette colonne ou de ce bloc.</translation>
    </message>
    <message>
        <source>Look for cells with exactly two notes. For each, glance along its row, its column and its box for a twin with the same two.</source>
        <translation>Cherchez les cases qui ont exactement deux notes. Pour chacune, parcourez sa ligne, sa colonne et son bloc, à la recherche d’une jumelle qui a les deux mêmes.</translation>
    </message>
    <message>
        <source>In one row, column or box, two digits can go only in the same two cells. Then you can cross out all the other candidates in those two cells.</source>
        <translation>Dans une ligne, une colonne ou un bloc, deux chiffres ne peuvent aller que dans les deux mêmes cases. Vous pouvez alors barrer tous les autres candidats de ces deux cases.</translation>
    </message>
    <message>
        <source>Both digits must go somewhere, and those two cells are all that they have. So one takes one cell and one takes the other, which leaves no room for a third digit. The pair is called hidden because other notes stand around it.</source>
        <translation>Les deux chiffres doivent aller quelque part, et ils n’ont que ces deux cases. Chacun en prend donc une, ce qui ne laisse pas de place à un troisième. La paire est dite cachée parce que d’autres notes l’entourent.</translation>
    </message>
    <message>
        <source>In a row, column or box, count the places of each missing digit. Remember the digits that have just two places. If two of them have the same two, you have found a pair.</source>
        <translation>Dans une ligne, une colonne ou un bloc, comptez les places de chaque chiffre manquant. Retenez les chiffres qui n’en ont que deux. Si deux d’entre eux ont les deux mêmes, vous tenez une paire.</translation>
    </message>
    <message>
        <source>The three cells need three different digits, and they have only those three to choose from. So they use up all of them, in some order, and leave none for another cell there.</source>
        <translation>Il faut trois chiffres différents à ces trois cases, et elles n’ont le choix qu’entre ces trois-là. Elles les prennent donc tous, dans un ordre ou un autre, et n’en laissent aucun aux autres cases.</translation>
    </message>
    <message>
        <source>Look at cells with two or three notes. Take two that have only three digits between them, and search the same row, column or box for a third cell that adds no new digit.</source>
        <translation>Regardez les cases à deux ou trois notes. Prenez-en deux qui n’ont que trois chiffres à elles deux, puis cherchez dans la même ligne, la même colonne ou le même bloc une troisième case qui n’en ajoute aucun.</translation>
    </message>
    <message>
        <source>All three digits must go somewhere, and those three cells are all that they have. So they fill them, and leave no room for a fourth digit.</source>
        <translation>Les trois chiffres doivent aller quelque part, et ils n’ont que ces trois cases. Ils les remplissent donc, sans laisser de place à un quatrième.</translation>
    </message>
    <message>
        <source>In a row, column or box with many empty cells, list the digits that have only two or three places. Then see whether three of them keep to the same three cells.</source>
        <translation>Dans une ligne, une colonne ou un bloc où beaucoup de cases sont vides, relevez les chiffres qui n’ont que deux ou trois places. Voyez ensuite si trois d’entre eux se limitent aux trois mêmes cases.</translation>
    </message>
    <message>
        <source>In two different rows, a digit has only two possible cells, and they are in the same two columns. The four cells form the corners of a rectangle. Then you can cross the digit out in the rest of those two columns. It also works with rows and columns swapped.</source>
        <translation>Dans deux lignes, un chiffre n’a que deux cases possibles, situées dans les deux mêmes colonnes. Ces quatre cases forment les coins d’un rectangle. Vous pouvez alors barrer le chiffre dans le reste de ces deux colonnes. Cela marche aussi en échangeant lignes et colonnes.</translation>
    </message>
    <message>
        <source>A Swordfish is an X-Wing with three rows. In each of them, a digit can go only in the same three columns, though it need not fit in all three. Then you can cross the digit out in the rest of those columns. It also works with rows and columns swapped.</source>
        <translation>Un Swordfish est un X-Wing à trois lignes. Dans chacune, un chiffre ne peut aller que dans les trois mêmes colonnes, sans être forcément possible dans les trois. Vous pouvez alors barrer le chiffre dans le reste de ces colonnes. Cela marche aussi en échangeant lignes et colonnes.</translation>
    </message>
    <message>
        <source>Each of the three rows needs the digit, and no two can have it in the same column. So between them they put it into all three columns, and no other cell of those columns can have it.</source>
        <translation>Chacune des trois lignes a besoin du chiffre, et deux lignes ne peuvent pas l’avoir dans la même colonne. À elles trois, elles le placent donc dans les trois colonnes, où aucune autre case ne peut l’avoir.</translation>
    </message>
    <message>
        <source>Look at one digit at a time, and find the rows in which it has two or three places. See whether three such rows use only three columns between them. Then try the columns.</source>
        <translation>Regardez un chiffre à la fois, et trouvez les lignes où il a deux ou trois places. Voyez si trois de ces lignes n’utilisent en tout que trois colonnes. Essayez ensuite avec les colonnes.</translation>
    </message>
    <message>
        <source>Several cells have the same two candidates, and form a chain in which each sees the next: the two share a row, column or box. If the chain has four, six or eight cells, you can cross both digits out in any cell that sees both of its ends.</source>
        <translation>Plusieurs cases ont les deux mêmes candidats et forment une chaîne où chacune voit la suivante&#xa0;: elles partagent une ligne, une colonne ou un bloc. Si la chaîne compte quatre, six ou huit cases, vous pouvez barrer les deux chiffres dans toute case qui voit ses deux extrémités.</translation>
    </message>
    <message>
        <source>Neighbours in the chain must differ, so the two digits take turns along it. After an even number of cells, the last has the digit that the first does not. So the ends hold both digits between them, just as a naked pair does.</source>
        <translation>Deux voisines de la chaîne doivent différer&#xa0;: les deux chiffres y alternent donc. Après un nombre pair de cases, la dernière a le chiffre que la première n’a pas. Les extrémités contiennent ainsi les deux chiffres à elles deux, tout comme une paire nue.</translation>
    </message>
    <message>
        <source>Look for four or more cells with the same two notes. Walk from one to the next, saying “this, that, this, that”, and look where a “this” and a “that” both see the same cell.</source>
        <translation>Cherchez au moins quatre cases qui ont les deux mêmes notes. Passez de l’une à la suivante en disant «&#xa0;ceci, cela, ceci, cela&#xa0;», et regardez où un «&#xa0;ceci&#xa0;» et un «&#xa0;cela&#xa0;» voient la même case.</translation>
    </message>
    <message>
        <source>In two rows, a digit has only two possible cells each. One cell of each row lies in the same column: they are the base. The other two are the tips. You can cross the digit out in any cell that sees both tips, that is, shares a row, column or box with each. It also works with rows and columns swapped.</source>
        <translation>Dans deux lignes, un chiffre n’a que deux cases possibles par ligne. Une case de chaque ligne se trouve dans la même colonne&#xa0;: c’est la base. Les deux autres sont les sommets. Vous pouvez barrer le chiffre dans toute case qui voit les deux sommets, c’est-à-dire qui partage une ligne, une colonne ou un bloc avec chacun. Cela marche aussi en échangeant lignes et colonnes.</translation>
    </message>
    <message>
        <source>The two cells of the base share a column, so at most one of them has the digit. A row that does not have it at the base must have it at the tip. So at least one tip has the digit, and a cell that sees both cannot.</source>
        <translation>Les deux cases de la base partagent une colonne&#xa0;: une seule au plus a donc le chiffre. Une ligne qui ne l’a pas à la base doit l’avoir au sommet. Au moins un sommet a donc le chiffre, et une case qui voit les deux ne peut pas l’avoir.</translation>
    </message>
    <message>
        <source>Search as for an X-Wing. When two rows line up at one end but not at the other, look at the cells in the boxes of the two tips.</source>
        <translation>Cherchez comme pour un X-Wing. Quand deux lignes s’alignent à un bout mais pas à l’autre, regardez les cases dans les blocs des deux sommets.</translation>
    </message>
    <message>
        <source>A digit has only two possible cells in a row, and only two in a column. These are the kite’s strings, and one end of each lies in the same box. You can cross the digit out in the cell that is in line with both of the far ends.</source>
        <translation>Un chiffre n’a que deux cases possibles dans une ligne, et que deux dans une colonne. Ce sont les ficelles du cerf-volant, et un bout de chacune se trouve dans le même bloc. Vous pouvez barrer le chiffre dans la case alignée avec les deux bouts éloignés.</translation>
    </message>
    <message>
        <source>The two ends in the box cannot both have the digit. A string that does not have it at that end must have it at its far end. So at least one far end has the digit, and the cell in line with both cannot.</source>
        <translation>Les deux bouts situés dans le bloc ne peuvent pas avoir tous deux le chiffre. Une ficelle qui ne l’a pas de ce côté doit l’avoir à son bout éloigné. Au moins un bout éloigné a donc le chiffre, et la case alignée avec les deux ne peut pas l’avoir.</translation>
    </message>
    <message>
        <source>For one digit, find a row and a column that each have exactly two places for it. If they each have one in the same box, follow the far ends to where their row and column cross.</source>
        <translation>Pour un chiffre, trouvez une ligne et une colonne où il a exactement deux places. Si chacune en a une dans le même bloc, partez des bouts éloignés et allez jusqu’au croisement de leur ligne et de leur colonne.</translation>
    </message>
    <message>
        <source>Look only at cells with two notes. Try each as the pivot: does it see one cell with its first digit and one with its second, which both have the same other digit?</source>
        <translation>Ne regardez que les cases à deux notes. Essayez chacune comme pivot&#xa0;: voit-elle une case avec son premier chiffre et une autre avec son second, qui ont toutes deux le même autre chiffre&#xa0;?</translation>
    </message>
    <message>
        <source>In one box, all the places of a digit lie in one row and one column, like a cross or an L. Outside the box, another row has only two places for the digit, and one of them is in that column. You can cross the digit out where the column of its other place meets the box’s row. It also works with rows and columns swapped.</source>
        <translation>Dans un bloc, toutes les places d’un chiffre tiennent sur une ligne et une colonne, en croix ou en L. Hors du bloc, une autre ligne n’a que deux places pour ce chiffre, dont l’une dans cette colonne. Vous pouvez barrer le chiffre là où la colonne de son autre place croise la ligne du bloc. Cela marche aussi en échangeant lignes et colonnes.</translation>
    </message>
    <message>
        <source>The outside row has the digit in one of its two places. If it is the far one, the cell in question is in the same column. If it is the one in line with the box, it blocks the box’s column, so the box must have the digit in its row, and the cell is in that row. Either way the cell cannot have it.</source>
        <translation>La ligne extérieure a le chiffre à l’une de ses deux places. Si c’est la plus éloignée, la case en question est dans la même colonne. Si c’est celle qui est alignée avec le bloc, elle en bloque la colonne&#xa0;: le bloc doit alors avoir le chiffre sur sa ligne, et la case est sur cette ligne. Dans les deux cas, elle ne peut pas l’avoir.</translation>
    </message>
    <message>
        <source>For one digit, look for a box in which four cells that form a rectangle lack it: the empty rectangle. Follow the arms of what is left, and look for a row or column with just two places that ends on one of them.</source>
        <translation>Pour un chiffre, cherchez un bloc où il est absent de quatre cases formant un rectangle&#xa0;: le rectangle vide. Suivez les branches de ce qui reste, et cherchez une ligne ou une colonne à deux places seulement qui aboutit sur l’une d’elles.</translation>
    </message>
    <message>
        <source>This is almost an X-Wing, but one of its rows has one or two extra places for the digit, in the same box as a corner. They are called the fin. You can still cross the digit out in the X-Wing’s columns, but only inside the box of the fin.</source>
        <translation>C’est presque un X-Wing, mais l’une de ses lignes a une ou deux places de plus pour le chiffre, dans le même bloc qu’un coin. On les appelle la nageoire. Vous pouvez encore barrer le chiffre dans les colonnes du X-Wing, mais seulement dans le bloc de la nageoire.</translation>
    </message>
    <message>
        <source>If the fin does not have the digit, what is left is a plain X-Wing, which clears its columns. If the fin has it, no other cell of that box can. A cell that is in one of the columns and in that box loses the digit in both cases.</source>
        <translation>Si la nageoire n’a pas le chiffre, il reste un simple X-Wing, qui nettoie ses colonnes. Si elle l’a, aucune autre case de ce bloc ne peut l’avoir. Une case située à la fois dans l’une des colonnes et dans ce bloc perd le chiffre dans les deux cas.</translation>
    </message>
    <message>
        <source>Whenever an X-Wing is spoilt by an extra place, check whether that place shares a box with a corner. The corner itself may even be filled already.</source>
        <translation>Quand une place de trop gâche un X-Wing, vérifiez si elle partage un bloc avec un coin. Ce coin peut même être déjà rempli.</translation>
    </message>
    <message>
        <source>Find two cells with the same two notes that do not see each other. If a cell that sees both has one of those digits, look for two places of the other digit that join them.</source>
        <translation>Trouvez deux cases qui ont les deux mêmes notes et ne se voient pas. Si une case qui les voit toutes deux a l’un de ces chiffres, cherchez deux places de l’autre chiffre qui les relient.</translation>
    </message>
    <message>
        <source>Four empty cells form a rectangle that lies in just two boxes. Three of its corners have only the same two candidates. Then you can cross both of these digits out in the fourth corner.</source>
        <translation>Quatre cases vides forment un rectangle qui tient dans deux blocs seulement. Trois de ses coins n’ont que les deux mêmes candidats. Vous pouvez alors barrer ces deux chiffres dans le quatrième coin.</translation>
    </message>
    <message>
        <source>If all four corners ended up with those two digits, you could swap them round, and every row, column and box would still be right. The puzzle would have two solutions. But it has only one, so the fourth corner must hold something else.</source>
        <translation>Si les quatre coins finissaient avec ces deux chiffres, vous pourriez les échanger, et chaque ligne, colonne et bloc resterait juste. La grille aurait deux solutions. Or elle n’en a qu’une&#xa0;: le quatrième coin doit donc contenir autre chose.</translation>
    </message>
    <message>
        <source>Look for three cells with the same two notes that make an L. Check that the rectangle lies in two boxes and not in four, and then look at the fourth corner.</source>
        <translation>Cherchez trois cases en L qui ont les deux mêmes notes. Vérifiez que le rectangle tient dans deux blocs et non quatre, puis regardez le quatrième coin.</translation>
    </message>
    <message>
        <source>Four empty cells form a rectangle in two boxes. Two neighbouring corners have only the same two candidates. The other two have those and one extra digit, the same in both. You can cross that digit out in any cell that shares a row, column or box with both of them.</source>
        <translation>Quatre cases vides forment un rectangle dans deux blocs. Deux coins voisins n’ont que les deux mêmes candidats. Les deux autres ont ceux-là, plus un chiffre supplémentaire, le même pour les deux. Vous pouvez barrer ce chiffre dans toute case qui partage une ligne, une colonne ou un bloc avec chacun de ces deux coins.</translation>
    </message>
    <message>
        <source>If the four corners held only the pair, its digits could swap places, and the puzzle would have two solutions. It has only one, so one of those two corners must hold the extra digit.</source>
        <translation>Si les quatre coins ne contenaient que la paire, ses chiffres pourraient s’échanger, et la grille aurait deux solutions. Elle n’en a qu’une&#xa0;: l’un de ces deux coins doit donc contenir le chiffre supplémentaire.</translation>
    </message>
    <message>
        <source>Start from two cells with the same two notes in one row or column. Look across for two cells that complete a rectangle and have the same three notes.</source>
        <translation>Partez de deux cases qui ont les deux mêmes notes dans une ligne ou une colonne. Cherchez en face deux cases qui complètent un rectangle et ont les trois mêmes notes.</translation>
    </message>
    <message>
        <source>Four empty cells form a rectangle in two boxes, and two neighbouring corners have only the same two candidates. In a row, column or box that the other two corners share, one digit of that pair fits nowhere else. Then you can cross the pair’s other digit out in both of them.</source>
        <translation>Quatre cases vides forment un rectangle dans deux blocs, et deux coins voisins n’ont que les deux mêmes candidats. Dans une ligne, une colonne ou un bloc que partagent les deux autres coins, un chiffre de cette paire ne va nulle part ailleurs. Vous pouvez alors barrer l’autre chiffre de la paire dans ces deux coins.</translation>
    </message>
    <message>
        <source>One of those two corners must hold the first digit. If the other held the second, all four corners would have only the pair. Its digits could then swap places, and the puzzle would have two solutions. It has only one.</source>
        <translation>L’un de ces deux coins doit contenir le premier chiffre. Si l’autre contenait le second, les quatre coins n’auraient que la paire. Ses chiffres pourraient alors s’échanger, et la grille aurait deux solutions. Or elle n’en a qu’une.</translation>
    </message>
    <message>
        <source>Start from two cells with the same two notes in one row or column, and find the two that complete the rectangle. Then count the places of each digit of the pair in their row, column or box.</source>
        <translation>Partez de deux cases qui ont les deux mêmes notes dans une ligne ou une colonne, et trouvez les deux qui complètent le rectangle. Comptez ensuite les places de chaque chiffre de la paire dans leur ligne, leur colonne ou leur bloc.</translation>
    </message>
    <message>
        <source>Four empty cells form a rectangle in two boxes. Two neighbouring corners have only the same two candidates, and the other two have some extra digits. Treat those two as a single cell that has just the extra digits. If it makes a naked pair or triple with other cells, you can cross out what that rules out.</source>
        <translation>Quatre cases vides forment un rectangle dans deux blocs. Deux coins voisins n’ont que les deux mêmes candidats, et les deux autres ont des chiffres supplémentaires. Voyez ces deux-là comme une seule case qui n’aurait que les chiffres supplémentaires. Si elle forme une paire nue ou un triplet nu avec d’autres cases, vous pouvez barrer ce que cela élimine.</translation>
    </message>
    <message>
        <source>If the four corners held only the pair, its digits could swap places, and the puzzle would have two solutions. So one of the two corners must hold an extra digit. It does not matter which corner, because both lie in the same row, column or box as the other cells.</source>
        <translation>Si les quatre coins ne contenaient que la paire, ses chiffres pourraient s’échanger, et la grille aurait deux solutions. L’un des deux coins doit donc contenir un chiffre supplémentaire. Peu importe lequel, car tous deux sont dans la même ligne, la même colonne ou le même bloc que les autres cases.</translation>
    </message>
    <message>
        <source>When a rectangle has two or three different extra digits, look along the row, column or box of those corners for cells that have only these digits.</source>
        <translation>Quand un rectangle a deux ou trois chiffres supplémentaires différents, cherchez dans la ligne, la colonne ou le bloc de ces coins des cases qui n’ont que ces chiffres.</translation>
    </message>
    <message>
        <source>Four empty cells form a rectangle in two boxes, and one corner has only two candidates. In the row and in the column of the opposite corner, one of these digits fits only in the rectangle. Then you can cross the other digit out in that opposite corner.</source>
        <translation>Quatre cases vides forment un rectangle dans deux blocs, et un coin n’a que deux candidats. Dans la ligne comme dans la colonne du coin opposé, l’un de ces chiffres ne va que dans le rectangle. Vous pouvez alors barrer l’autre chiffre dans ce coin opposé.</translation>
    </message>
    <message>
        <source>If the opposite corner held the other digit, the first would have to go in both corners beside it, and that would settle the last corner too. All four would hold only the pair. Its digits could then swap places, and the puzzle would have two solutions.</source>
        <translation>Si le coin opposé contenait l’autre chiffre, le premier devrait aller dans les deux coins voisins, ce qui fixerait aussi le dernier coin. Tous les quatre ne contiendraient que la paire. Ses chiffres pourraient alors s’échanger, et la grille aurait deux solutions.</translation>
    </message>
    <message>
        <source>Start from a cell with two notes, and find a rectangle whose corners all have both among theirs. Then count the places of each digit in the row and the column of the opposite corner.</source>
        <translation>Partez d’une case à deux notes, et trouvez un rectangle dont tous les coins ont ces deux notes parmi les leurs. Comptez ensuite les places de chaque chiffre dans la ligne et la colonne du coin opposé.</translation>
    </message>
    <message>
        <source>Where a digit has only two places in a row, column or box, give them different colours. Go on from each coloured cell in the same way. You can cross the digit out in any cell that sees both colours, that is, shares a row, column or box with each. And if two cells of one colour see each other, you can cross it out in all cells of that colour.</source>
        <translation>Là où un chiffre n’a que deux places dans une ligne, une colonne ou un bloc, donnez-leur des couleurs différentes. Continuez de même depuis chaque case colorée. Vous pouvez barrer le chiffre dans toute case qui voit les deux couleurs, c’est-à-dire qui partage une ligne, une colonne ou un bloc avec chacune. Et si deux cases de même couleur se voient, vous pouvez le barrer dans toutes les cases de cette couleur.</translation>
    </message>
    <message>
        <source>Of two such places exactly one has the digit. So the digit is in all the cells of one colour and in none of the other. A cell that sees both colours sees the digit either way. A colour that would put it twice in a row, column or box must be the false one.</source>
        <translation>De ces deux places, une et une seule a le chiffre. Il est donc dans toutes les cases d’une couleur, et dans aucune de l’autre. Une case qui voit les deux couleurs voit le chiffre dans tous les cas. Une couleur qui le mettrait deux fois dans une ligne, une colonne ou un bloc est forcément la fausse.</translation>
    </message>
    <message>
        <source>Choose a digit that has exactly two places in many rows, columns and boxes. In a game, mark the cells with two colours, and then look at the places that are left uncoloured.</source>
        <translation>Choisissez un chiffre qui a exactement deux places dans beaucoup de lignes, de colonnes et de blocs. En partie, marquez les cases de deux couleurs, puis regardez les places restées sans couleur.</translation>
    </message>
    <message>
        <source>Start from a cell with two notes. In a row, column or box nearby, look for three cells that have those two digits and only two more.</source>
        <translation>Partez d’une case à deux notes. Dans une ligne, une colonne ou un bloc proche, cherchez trois cases qui ont ces deux chiffres et seulement deux autres.</translation>
    </message>
    <message>
        <source>Four cells in the same row, column or box have only four different candidates between them. Then you can cross those four digits out in all the other cells there. A cell need not have all four.</source>
        <translation>Dans une ligne, une colonne ou un bloc, quatre cases n’ont en tout que quatre candidats différents. Vous pouvez alors y barrer ces quatre chiffres dans toutes les autres cases. Une case n’a pas besoin d’avoir les quatre.</translation>
    </message>
    <message>
        <source>The four cells need four different digits, and they have only those four to choose from. So they use up all of them, and leave none for another cell there.</source>
        <translation>Il faut quatre chiffres différents à ces quatre cases, et elles n’ont le choix qu’entre ces quatre-là. Elles les prennent donc tous, et n’en laissent aucun aux autres cases.</translation>
    </message>
    <message>
        <source>Try rows, columns and boxes with eight or nine empty cells. Gather the cells with the fewest notes, and count how many different digits they have.</source>
        <translation>Essayez les lignes, les colonnes et les blocs qui ont huit ou neuf cases vides. Réunissez les cases qui ont le moins de notes, et comptez combien de chiffres différents elles ont.</translation>
    </message>
    <message>
        <source>A Jellyfish is an X-Wing with four rows. In each of them, a digit can go only in the same four columns, though it need not fit in all four. Then you can cross the digit out in the rest of those columns. It also works with rows and columns swapped.</source>
        <translation>Un Jellyfish est un X-Wing à quatre lignes. Dans chacune, un chiffre ne peut aller que dans les quatre mêmes colonnes, sans être forcément possible dans les quatre. Vous pouvez alors barrer le chiffre dans le reste de ces colonnes. Cela marche aussi en échangeant lignes et colonnes.</translation>
    </message>
    <message>
        <source>Each of the four rows needs the digit, and no two can have it in the same column. So between them they put it into all four columns, and no other cell of those columns can have it.</source>
        <translation>Chacune des quatre lignes a besoin du chiffre, et deux lignes ne peuvent pas l’avoir dans la même colonne. À elles quatre, elles le placent donc dans les quatre colonnes, où aucune autre case ne peut l’avoir.</translation>
    </message>
    <message>
        <source>Choose a digit that is hardly on the board yet. Find the rows in which it has two to four places, and see whether four of them use only four columns between them.</source>
        <translation>Choisissez un chiffre encore peu présent sur la grille. Trouvez les lignes où il a de deux à quatre places, et voyez si quatre d’entre elles n’utilisent en tout que quatre colonnes.</translation>
    </message>
    <message>
        <source>In one row, column or box, four digits can go only in the same four cells. Then you can cross out all the other candidates in those four cells.</source>
        <translation>Dans une ligne, une colonne ou un bloc, quatre chiffres ne peuvent aller que dans les quatre mêmes cases. Vous pouvez alors barrer tous les autres candidats de ces quatre cases.</translation>
    </message>
    <message>
        <source>All four digits must go somewhere, and those four cells are all that they have. So they fill them, and leave no room for a fifth digit.</source>
        <translation>Les quatre chiffres doivent aller quelque part, et ils n’ont que ces quatre cases. Ils les remplissent donc, sans laisser de place à un cinquième.</translation>
    </message>
    <message>
        <source>It is rare, and worth a look only in a row, column or box that is nearly empty. List the digits that have at most four places there, and see whether four of them keep to the same four cells.</source>
        <translation>Il est rare, et ne vaut d’être cherché que dans une ligne, une colonne ou un bloc presque vide. Relevez les chiffres qui y ont au plus quatre places, et voyez si quatre d’entre eux se limitent aux quatre mêmes cases.</translation>
    </message>
    <message>
        <source>This is almost a Swordfish: in three rows, a digit fits only in three columns, but for some extra places that all lie in one box. They are called the fin. You can still cross the digit out in the rest of those columns, but only inside the box of the fin.</source>
        <translation>C’est presque un Swordfish&#xa0;: dans trois lignes, un chiffre ne va que dans trois colonnes, à part quelques places de plus, toutes dans un même bloc. On les appelle la nageoire. Vous pouvez encore barrer le chiffre dans le reste de ces colonnes, mais seulement dans le bloc de la nageoire.</translation>
    </message>
    <message>
        <source>If the fin does not have the digit, what is left is a plain Swordfish, which clears its columns. If the fin has it, no other cell of that box can. A cell that is in one of the columns and in that box loses the digit in both cases.</source>
        <translation>Si la nageoire n’a pas le chiffre, il reste un simple Swordfish, qui nettoie ses colonnes. Si elle l’a, aucune autre case de ce bloc ne peut l’avoir. Une case située à la fois dans l’une des colonnes et dans ce bloc perd le chiffre dans les deux cas.</translation>
    </message>
    <message>
        <source>Whenever a Swordfish is spoilt by one or two extra places, check whether they lie in one box through which one of its columns runs.</source>
        <translation>Quand une ou deux places de trop gâchent un Swordfish, vérifiez si elles sont dans un même bloc que traverse l’une de ses colonnes.</translation>
    </message>
    <message>
        <source>Near the end of a puzzle, every empty cell may have two candidates, except for one cell with three. One of those three digits appears three times among the notes of that cell’s row, column and box. That digit is right, so you can cross out the other two.</source>
        <translation>Vers la fin d’une grille, il arrive que chaque case vide ait deux candidats, sauf une qui en a trois. L’un de ces trois chiffres figure trois fois dans les notes de la ligne, de la colonne et du bloc de cette case. Ce chiffre est le bon&#xa0;: vous pouvez donc barrer les deux autres.</translation>
    </message>
    <message>
        <source>Without that digit, every cell would have two candidates, and every missing digit two places in each row, column and box. Solvers call this a “bivalue universal grave”, or BUG. Any way to fill it gives a second, in which each cell takes its other candidate. The puzzle has only one solution, so the extra digit must be true.</source>
        <translation>Sans ce chiffre, chaque case aurait deux candidats, et chaque chiffre manquant deux places par ligne, colonne et bloc. Les joueurs appellent cela un «&#xa0;bivalue universal grave&#xa0;», ou BUG. Chaque remplissage en donne une seconde, où chaque case prend son autre candidat. La grille n’a qu’une solution&#xa0;: le chiffre supplémentaire est donc forcément vrai.</translation>
    </message>
    <message>
        <source>When nearly all the cells have two notes, check whether exactly one has three. Then count how often each of its digits is noted in its row.</source>
        <translation>Quand presque toutes les cases ont deux notes, vérifiez si une seule en a trois. Comptez ensuite combien de fois chacun de ses chiffres est noté dans sa ligne.</translation>
    </message>
    <message>
        <source>This is almost a Jellyfish: in four rows, a digit fits only in four columns, but for some extra places that all lie in one box. They are called the fin. You can still cross the digit out in the rest of those columns, but only inside the box of the fin.</source>
        <translation>C’est presque un Jellyfish&#xa0;: dans quatre lignes, un chiffre ne va que dans quatre colonnes, à part quelques places de plus, toutes dans un même bloc. On les appelle la nageoire. Vous pouvez encore barrer le chiffre dans le reste de ces colonnes, mais seulement dans le bloc de la nageoire.</translation>
    </message>
    <message>
        <source>If the fin does not have the digit, what is left is a plain Jellyfish, which clears its columns. If the fin has it, no other cell of that box can. A cell that is in one of the columns and in that box loses the digit in both cases.</source>
        <translation>Si la nageoire n’a pas le chiffre, il reste un simple Jellyfish, qui nettoie ses colonnes. Si elle l’a, aucune autre case de ce bloc ne peut l’avoir. Une case située à la fois dans l’une des colonnes et dans ce bloc perd le chiffre dans les deux cas.</translation>
    </message>
    <message>
        <source>Whenever a Jellyfish is spoilt by one or two extra places, check whether they lie in one box through which one of its columns runs.</source>
        <translation>Quand une ou deux places de trop gâchent un Jellyfish, vérifiez si elles sont dans un même bloc que traverse l’une de ses colonnes.</translation>
    </message>
    <message>
        <source>Look where a row or column crosses a box for cells with at least two more digits than cells. Then look along the line, and in the box, for cells with two notes that split those digits between them.</source>
        <translation>Là où une ligne ou une colonne traverse un bloc, cherchez des cases qui ont au moins deux chiffres de plus qu’il n’y a de cases. Cherchez ensuite, le long de cette rangée et dans le bloc, des cases à deux notes qui se répartissent ces chiffres.</translation>
    </message>
    <message>
        <source>An X-Chain follows one digit across the board. A solid arrow joins the only two places in a row, column or box: if the digit is not here, it is there. A dashed arrow joins two cells that share a row, column or box: if it is here, it is not there. They take turns, and the first and last are solid. You can cross the digit out in any cell that shares a row, column or box with each end.</source>
        <translation>Une chaîne X suit un seul chiffre à travers la grille. Une flèche pleine relie ses deux seules places dans une ligne, une colonne ou un bloc&#xa0;: s’il n’est pas ici, il est là. Une flèche en pointillé relie deux cases qui partagent une ligne, une colonne ou un bloc&#xa0;: s’il est ici, il n’est pas là. Les flèches alternent, et la première et la dernière sont pleines. Vous pouvez barrer le chiffre dans toute case qui partage une ligne, une colonne ou un bloc avec chaque extrémité.</translation>
    </message>
    <message>
        <source>Suppose the first cell does not have the digit. Then the second has it, so the third does not, so the fourth does, and so on to the last. So at least one of the two ends has the digit.</source>
        <translation>Supposons que la première case n’ait pas le chiffre. Alors la deuxième l’a, donc la troisième ne l’a pas, donc la quatrième l’a, et ainsi de suite jusqu’à la dernière. Au moins une des deux extrémités a donc le chiffre.</translation>
    </message>
    <message>
        <source>For one digit, mark each row, column and box in which it has exactly two places. Then join these pairs end to end. A Skyscraper and a Kite are the shortest such chains.</source>
        <translation>Pour un chiffre, marquez chaque ligne, colonne et bloc où il a exactement deux places. Reliez ensuite ces paires bout à bout. Le gratte-ciel et le cerf-volant sont les plus courtes de ces chaînes.</translation>
    </message>
    <message>
        <source>An XY-Chain runs through cells with two candidates each. Each sees the next, sharing a row, column or box with it, and has a digit in common with it. If the same digit is left over at both ends, you can cross it out in any cell that sees both ends.</source>
        <translation>Une chaîne XY passe par des cases à deux candidats. Chacune voit la suivante, car elles partagent une ligne, une colonne ou un bloc, et a un chiffre en commun avec elle. S’il reste le même chiffre aux deux extrémités, vous pouvez le barrer dans toute case qui les voit toutes deux.</translation>
    </message>
    <message>
        <source>Suppose the first cell is not that digit. Then it takes its other one, which the second cell loses, so that takes its other one, and so on. The last cell ends up with the digit. So at least one of the two ends has it.</source>
        <translation>Supposons que la première case ne vaille pas ce chiffre. Elle prend alors son autre chiffre&#xa0;; la deuxième case le perd et prend donc son autre chiffre à elle, et ainsi de suite. La dernière case finit avec le chiffre de départ. Au moins une des deux extrémités l’a donc.</translation>
    </message>
    <message>
        <source>Start at a cell with two notes, and choose one of them to look for. Suppose that the cell is the other, and follow what that forces through cells with two notes until your digit turns up.</source>
        <translation>Partez d’une case à deux notes, et choisissez celle des deux que vous allez chercher. Supposez que la case vaut l’autre, et suivez ce que cela impose, de case à deux notes en case à deux notes, jusqu’à retrouver votre chiffre.</translation>
    </message>
    <message>
        <source>This chain mixes the links of X-Chains and XY-Chains. A solid arrow says “if this is false, that is true”: it joins the only two candidates of a cell, or the only two places of a digit. A dashed arrow says “if this is true, that is false”. They take turns, and the first and last are solid. You can cross out any candidate that would make both ends false.</source>
        <translation>Cette chaîne mêle les maillons des chaînes X et XY. Une flèche pleine dit «&#xa0;si ceci est faux, cela est vrai&#xa0;»&#xa0;: elle relie les deux seuls candidats d’une case, ou les deux seules places d’un chiffre. Une flèche en pointillé dit «&#xa0;si ceci est vrai, cela est faux&#xa0;». Les flèches alternent, et la première et la dernière sont pleines. Vous pouvez barrer tout candidat qui rendrait fausses les deux extrémités.</translation>
    </message>
    <message>
        <source>Suppose the first candidate is false. Then the second is true, so the third is false, and so on until the last is true. So at least one of the two ends is true, and whatever would prevent both cannot be.</source>
        <translation>Supposons que le premier candidat soit faux. Alors le deuxième est vrai, donc le troisième est faux, et ainsi de suite jusqu’au dernier, qui est vrai. Au moins une des deux extrémités est donc vraie, et ce qui les empêcherait toutes deux est impossible.</translation>
    </message>
    <message>
        <source>Start from a cell with two notes, or a digit with two places, and suppose that one of them is false. Follow the chain, and at each true candidate ask what it and your starting point would both rule out.</source>
        <translation>Partez d’une case à deux notes, ou d’un chiffre à deux places, et supposez que l’une des deux est fausse. Suivez la chaîne et, à chaque candidat vrai, demandez-vous ce que lui et votre point de départ élimineraient tous les deux.</translation>
    </message>
    <message>
        <source>This is an alternating chain in which two or three places of a digit count as one, because they lie in one box and in one row or column. Such a group is true if any of its cells has the digit. As before, you can cross out any candidate that would make both ends of the chain false.</source>
        <translation>C’est une chaîne alternée où deux ou trois places d’un chiffre comptent pour une seule, parce qu’elles sont dans un même bloc et sur une même ligne ou colonne. Un tel groupe est vrai si l’une de ses cases a le chiffre. Comme avant, vous pouvez barrer tout candidat qui rendrait fausses les deux extrémités de la chaîne.</translation>
    </message>
    <message>
        <source>You need not know which cell of a group has the digit. As in Pointing, the rest of its row or column and of its box cannot have it. So the chain goes on just as from a single cell, and at least one of its ends is true.</source>
        <translation>Inutile de savoir quelle case d’un groupe a le chiffre. Comme avec les candidats pointants, le reste de sa ligne ou de sa colonne, et de son bloc, ne peut pas l’avoir. La chaîne continue donc comme depuis une seule case, et au moins une de ses extrémités est vraie.</translation>
    </message>
    <message>
        <source>When a chain stops at a row, column or box with three or four places for the digit, see whether they fall into just two groups. If one group is false, the other is true.</source>
        <translation>Quand une chaîne s’arrête sur une ligne, une colonne ou un bloc où le chiffre a trois ou quatre places, voyez si elles se répartissent en deux groupes seulement. Si l’un est faux, l’autre est vrai.</translation>
    </message>
    <message>
        <source>An almost locked set, or ALS, is a group of cells in one row, column or box with one more candidate than cells. Find two such groups that share two digits, called X and Z. If every X in one group shares a row, column or box with every X in the other, you can cross out Z in any cell that does so with all the Zs of both groups.</source>
        <translation>Un ensemble presque verrouillé, ou ALS, est un groupe de cases d’une même ligne, d’une même colonne ou d’un même bloc, qui a un candidat de plus que de cases. Trouvez deux de ces groupes qui ont deux chiffres en commun, appelés X et Z. Si chaque X de l’un partage une ligne, une colonne ou un bloc avec chaque X de l’autre, vous pouvez barrer Z dans toute case qui en fait autant avec tous les Z des deux groupes.</translation>
    </message>
    <message>
        <source>Only one of the groups can have the X. The other is left with as many digits as cells, so it needs them all, including the Z. So at least one of the groups has the Z.</source>
        <translation>Un seul des groupes peut avoir le X. Il reste à l’autre autant de chiffres que de cases&#xa0;: il les lui faut donc tous, y compris le Z. Au moins un des groupes a donc le Z.</translation>
    </message>
    <message>
        <source>A cell with two notes is the smallest such group, and a good start. Look nearby for two cells with three digits, or three cells with four, that include both of its digits.</source>
        <translation>Une case à deux notes est le plus petit de ces groupes, et un bon point de départ. Cherchez à proximité deux cases avec trois chiffres, ou trois cases avec quatre, parmi lesquels ses deux chiffres.</translation>
    </message>
    <message>
        <source>Each step follows for certain from the ones before. So if the end is impossible, the only thing that can be wrong is what you supposed. A chain that reaches no dead end proves nothing, unless it fills the whole grid.</source>
        <translation>Chaque étape découle à coup sûr des précédentes. Si la fin est impossible, seule votre supposition peut donc être fausse. Une chaîne qui n’aboutit à aucune impasse ne prouve rien, sauf si elle remplit toute la grille.</translation>
    </message>
    <message>
        <source>Start from a cell with two notes whose digits each force several others. In a game, set a bookmark first, so that you can return to it.</source>
        <translation>Partez d’une case à deux notes dont chaque chiffre en impose plusieurs autres. En partie, posez d’abord un signet, pour pouvoir y revenir.</translation>
    </message>
    <message>
        <source>In a Killer, dashed lines mark out cages. The digits in a cage are all different, and add up to the small number in its corner. When only one cell of a cage is empty, it takes what the others still lack.</source>
        <translation>Dans un Killer, des pointillés délimitent des cages. Les chiffres d’une cage sont tous différents, et totalisent le petit nombre inscrit dans son coin. Quand une seule case d’une cage est vide, elle prend ce qui manque encore aux autres.</translation>
    </message>
    <message>
        <source>Look for small cages, and look at a cage again whenever you write in it. In a game, selecting a cell shows the ways to make its cage’s sum.</source>
        <translation>Cherchez les petites cages, et regardez de nouveau une cage chaque fois que vous y écrivez. En partie, sélectionner une case montre les façons d’obtenir la somme de sa cage.</translation>
    </message>
    <message>
        <source>Every row, column and box adds up to 45. Add up the cages that lie wholly inside one. If they leave just one cell over, it holds what is missing from 45. If the cages that cover it stick out by just one cell, that cell holds what goes beyond 45.</source>
        <translation>Chaque ligne, colonne et bloc totalise 45. Additionnez les cages qui tiennent entièrement dans l’un d’eux. Si elles ne laissent qu’une case, celle-ci contient ce qui manque pour faire 45. Si les cages qui le couvrent ne dépassent que d’une case, celle-ci contient ce qui excède 45.</translation>
    </message>
    <message>
        <source>A row, column or box holds each digit from 1 to 9 once, and these add up to 45. The cages tell you the same total in another way, so the difference must be in the one cell that they do not have in common. Two rows, columns or boxes together make 90.</source>
        <translation>Une ligne, une colonne ou un bloc contient une fois chaque chiffre de 1 à 9, ce qui fait 45. Les cages donnent le même total d’une autre façon&#xa0;: la différence est donc forcément dans la seule case qui n’est pas commune. Deux lignes, colonnes ou blocs font ensemble 90.</translation>
    </message>
    <message>
        <source>Look for a box, or a row or column along the edge, whose cages follow its outline almost exactly. Cells that are filled already are no obstacle: just count their digits in.</source>
        <translation>Cherchez un bloc, ou bien une ligne ou une colonne du bord, dont les cages suivent presque exactement le contour. Les cases déjà remplies ne gênent pas&#xa0;: il suffit de compter leurs chiffres.</translation>
    </message>
    <message>
        <source>Start with very small and very large sums, which have the fewest ways: 3, 4, 16 and 17 in two cells, or 6, 7, 23 and 24 in three. Look again when a cell of the cage loses a candidate.</source>
        <translation>Commencez par les sommes très petites et très grandes, qui offrent le moins de possibilités&#xa0;: 3, 4, 16 et 17 en deux cases, ou 6, 7, 23 et 24 en trois. Regardez de nouveau quand une case de la cage perd un candidat.</translation>
    </message>
    <message>
        <source>List the ways of a cage that has only two or three, and look for a digit that they all have. It helps most when the cage lies in one row, column or box.</source>
        <translation>Relevez les combinaisons d’une cage qui n’en a que deux ou trois, et cherchez un chiffre commun à toutes. C’est surtout utile quand la cage tient dans une ligne, une colonne ou un bloc.</translation>
    </message>
    <message>
        <source>Sometimes all the places of a digit in a row, column or box lie in one cage. Then the cage must hold that digit there. Drop the ways to make its sum that do not, and cross out the candidates that only those ways used.</source>
        <translation>Parfois, toutes les places d’un chiffre dans une ligne, une colonne ou un bloc sont dans une même cage. La cage doit alors contenir ce chiffre à cet endroit. Écartez les combinaisons qui ne l’y mettent pas, et barrez les candidats qu’elles seules utilisaient.</translation>
    </message>
    <message>
        <source>The row, column or box must have the digit somewhere, and it has no place for it outside the cage. So a way to fill the cage without it would leave the digit with no place at all.</source>
        <translation>La ligne, la colonne ou le bloc doit avoir ce chiffre quelque part, et n’a pas de place pour lui hors de la cage. Remplir la cage sans lui ne lui laisserait donc plus aucune place.</translation>
    </message>
    <message>
        <source>Look at high and low digits, such as 9 and 1, because many cages cannot use them. When one has only two or three places left in a row, column or box, see whether they share a cage.</source>
        <translation>Regardez les grands et les petits chiffres, comme 9 et 1, car beaucoup de cages ne peuvent pas les utiliser. Quand l’un d’eux n’a plus que deux ou trois places dans une ligne, une colonne ou un bloc, voyez si elles sont dans la même cage.</translation>
    </message>
    <message>
        <source>The rule of 45 also helps when several cells are left over. Cells inside a row, column or box that its whole cages leave over are called innies, and cells that stick out are called outies. You know their sum, so treat them like a cage, and cross out the candidates that cannot make it.</source>
        <translation>La règle des 45 aide aussi quand il reste plusieurs cases. Dans une ligne, une colonne ou un bloc, les cases que ses cages entières laissent de côté s’appellent des innies, et celles qui dépassent, des outies. Vous connaissez leur somme&#xa0;: traitez-les donc comme une cage, et barrez les candidats qui ne permettent pas de l’obtenir.</translation>
    </message>
    <message>
        <source>Each row, column and box adds up to 45, so the cages settle the sum of these cells just as they would for one. But they are no real cage: two of them may hold the same digit, unless they share a row, column, box or cage.</source>
        <translation>Chaque ligne, colonne et bloc totalise 45&#xa0;: les cages fixent donc la somme de ces cases comme elles le feraient pour une seule. Mais ce n’est pas une vraie cage&#xa0;: deux de ces cases peuvent contenir le même chiffre, sauf si elles partagent une ligne, une colonne, un bloc ou une cage.</translation>
    </message>
    <message>
        <source>Add up the cages of a box, or of a few rows or columns side by side, that leave only two or three cells over. A very small or very large sum tells you the most.</source>
        <translation>Additionnez les cages d’un bloc, ou de quelques lignes ou colonnes voisines, quand elles ne laissent que deux ou trois cases. Une somme très petite ou très grande vous en apprend le plus.</translation>
    </message>
    <message>
        <source>In a Jigsaw, regions of any shape take the place of the boxes. Compare some rows with the same number of regions that lie mostly in them. The cells of the rows that are outside those regions hold the same digits as the cells of the regions that are outside the rows. So a digit that fits nowhere in one set can be crossed out in the other. It works for columns too.</source>
        <translation>Dans un sudoku irrégulier, des régions de toutes formes remplacent les blocs. Comparez quelques lignes avec autant de régions situées en majeure partie dans ces lignes. Les cases des lignes qui sont hors de ces régions contiennent les mêmes chiffres que les cases des régions qui sont hors de ces lignes. Un chiffre qui ne va nulle part dans un ensemble peut donc être barré dans l’autre. Cela marche aussi pour les colonnes.</translation>
    </message>
    <message>
        <source>Three rows hold each digit three times, and so do three regions. Take away the cells that they have in common, and what is left over on each side must be the same digits.</source>
        <translation>Trois lignes contiennent chaque chiffre trois fois, et trois régions aussi. Retirez les cases qu’elles ont en commun&#xa0;: il reste forcément les mêmes chiffres de chaque côté.</translation>
    </message>
    <message>
        <source>Imagine a straight line across the grid, between two rows or two columns. Look for a place where only a few cells of the regions reach over it.</source>
        <translation>Imaginez un trait droit à travers la grille, entre deux lignes ou deux colonnes. Cherchez un endroit où les régions ne le dépassent que de quelques cases.</translation>
    </message>
    <message>
        <source>A box has nine cells and must hold each of the nine digits once. Eight of them are there already, so the ninth has nowhere else to go. The same is true of a row and of a column.</source>
        <translation>Un bloc a neuf cases et doit contenir une fois chacun des neuf chiffres. Huit y sont déjà&#xa0;: le neuvième n’a donc nulle part ailleurs où aller. Il en va de même pour une ligne et pour une colonne.</translation>
    </message>
    <message>
        <source>This time, choose one empty cell and ask which digits can go in it. If eight different digits already stand in its row, its column and its box, the cell takes the ninth. On the board, the eight have dashed frames.</source>
        <translation>Cette fois, choisissez une case vide, et demandez-vous quels chiffres peuvent y aller. Si huit chiffres différents figurent déjà dans sa ligne, sa colonne et son bloc, la case prend le neuvième. Sur la grille, ces huit chiffres ont un cadre en pointillé.</translation>
    </message>
    <message>
        <source>Here, both cells can only be 1 or 9. If one is 1 the other is 9, and the other way round. Either way the two cells use up both the 1 and the 9, and leave neither for another cell there.</source>
        <translation>Ici, les deux cases ne peuvent valoir que 1 ou 9. Si l’une vaut 1, l’autre vaut 9, et inversement. Dans les deux cas, elles prennent à la fois le 1 et le 9, et n’en laissent aucun aux autres cases.</translation>
    </message>
    <message>
        <source>Three cells in the same row, column or box have only three different candidates between them. Then you can cross those three digits out in all the other cells there. A cell need not have all three: here, one has only 2 and 9, and another only 3 and 9.</source>
        <translation>Dans une ligne, une colonne ou un bloc, trois cases n’ont en tout que trois candidats différents. Vous pouvez alors y barrer ces trois chiffres dans toutes les autres cases. Une case n’a pas besoin d’avoir les trois&#xa0;: ici, l’une n’a que 2 et 9, et une autre que 3 et 9.</translation>
    </message>
    <message>
        <source>In one row, column or box, three digits can go only in the same three cells. Then you can cross out all the other candidates in those three cells. It still works if a digit fits in only two of the three cells.</source>
        <translation>Dans une ligne, une colonne ou un bloc, trois chiffres ne peuvent aller que dans les trois mêmes cases. Vous pouvez alors barrer tous les autres candidats de ces trois cases. Cela marche même si un chiffre ne va que dans deux des trois cases.</translation>
    </message>
    <message>
        <source>If the upper row has the digit on the left, the lower row must have it on the right. If the upper row has it on the right, the lower row must have it on the left. These two ways are the strokes of the X on the board. In both, each column gets the digit from one of the corners, so no other cell of the column can have it.</source>
        <translation>Si la ligne du haut a le chiffre à gauche, celle du bas doit l’avoir à droite. Si la ligne du haut l’a à droite, celle du bas doit l’avoir à gauche. Ces deux possibilités sont les branches du X sur la grille. Dans les deux cas, chaque colonne reçoit le chiffre dans l’un des coins&#xa0;: aucune autre case de la colonne ne peut donc l’avoir.</translation>
    </message>
    <message>
        <source>Look at one digit at a time. Find the rows in which it has exactly two places, and see whether two such rows line up. Then do the same for the columns. In a game, Edit &gt; Tools &gt; Show one digit’s notes makes this much easier.</source>
        <translation>Regardez un chiffre à la fois. Trouvez les lignes où il a exactement deux places, et voyez si deux de ces lignes s’alignent. Faites ensuite de même avec les colonnes. En partie, Édition &gt; Outils &gt; Montrer les notes d’un chiffre facilite beaucoup la recherche.</translation>
    </message>
    <message>
        <source>Three cells have two candidates each, here 2 and 4, 2 and 8, and 4 and 8. The first, the pivot, sees the other two, the wings: it shares a row, column or box with each. You can cross out the digit that the wings have in common, here 8, in any cell that sees both wings.</source>
        <translation>Trois cases ont chacune deux candidats, ici 2 et 4, 2 et 8, et 4 et 8. La première, le pivot, voit les deux autres, les ailes&#xa0;: elle partage une ligne, une colonne ou un bloc avec chacune. Vous pouvez barrer le chiffre commun aux ailes, ici le 8, dans toute case qui voit les deux ailes.</translation>
    </message>
    <message>
        <source>If the pivot is 2, the wing with 2 and 8 must be 8. If the pivot is 4, the wing with 4 and 8 must be 8. So one of the wings is 8 either way, and a cell that sees both cannot be.</source>
        <translation>Si le pivot vaut 2, l’aile qui a 2 et 8 doit valoir 8. Si le pivot vaut 4, l’aile qui a 4 et 8 doit valoir 8. Dans les deux cas, l’une des ailes vaut donc 8, et une case qui les voit toutes deux ne peut pas valoir 8.</translation>
    </message>
    <message>
        <source>This is like an XY-Wing, but the pivot has all three digits, here 1, 2 and 6. It sees one wing with 1 and 2 and another with 1 and 6, sharing a row, column or box with each. You can cross out the 1 in any cell that sees all three of them.</source>
        <translation>C’est comme un XY-Wing, mais le pivot a les trois chiffres, ici 1, 2 et 6. Il voit une aile avec 1 et 2 et une autre avec 1 et 6, car il partage une ligne, une colonne ou un bloc avec chacune. Vous pouvez barrer le 1 dans toute case qui voit ces trois cases.</translation>
    </message>
    <message>
        <source>If the pivot is 2 or 6, one of the wings must be 1. Otherwise the pivot itself is 1. So one of the three cells is 1, and a cell that sees them all cannot be.</source>
        <translation>Si le pivot vaut 2 ou 6, l’une des ailes doit valoir 1. Sinon, c’est le pivot lui-même qui vaut 1. L’une des trois cases vaut donc 1, et une case qui les voit toutes ne peut pas valoir 1.</translation>
    </message>
    <message>
        <source>Start from a cell with three notes. Look in its box for a cell with two of them, and along its row or column for a cell with another two. What you can cross out lies in the pivot’s box, on that row or column.</source>
        <translation>Partez d’une case à trois notes. Cherchez dans son bloc une case qui en a deux, et dans sa ligne ou sa colonne une case qui en a une autre paire. Ce que vous pouvez barrer se trouve dans le bloc du pivot, sur cette ligne ou cette colonne.</translation>
    </message>
    <message>
        <source>Two cells far apart have the same two candidates, here 6 and 8. Somewhere else, a row, column or box has only two places for the 6, and each place sees one of the two cells: it shares a row, column or box with it. You can cross out the 8 in any cell that sees both of the two cells.</source>
        <translation>Deux cases éloignées ont les deux mêmes candidats, ici 6 et 8. Ailleurs, une ligne, une colonne ou un bloc n’a que deux places pour le 6, et chaque place voit l’une des deux cases&#xa0;: elle partage avec elle une ligne, une colonne ou un bloc. Vous pouvez barrer le 8 dans toute case qui voit ces deux cases.</translation>
    </message>
    <message>
        <source>One of the two places must have the 6. It takes the 6 away from the cell that it sees, which must then be 8. So at least one of the two cells is 8, and a cell that sees both cannot be.</source>
        <translation>L’une des deux places doit avoir le 6. Elle le retire à la case qu’elle voit, qui doit alors valoir 8. Au moins une des deux cases vaut donc 8, et une case qui les voit toutes deux ne peut pas valoir 8.</translation>
    </message>
    <message>
        <source>Three cells in one row, column or box have four candidates between them. A fourth cell has just two of these digits, here 1 and 3, and it sees every 1 in the three cells: it shares a row, column or box with each. You can cross out the 3 in any cell that sees all the 3s of these four cells.</source>
        <translation>Dans une ligne, une colonne ou un bloc, trois cases ont en tout quatre candidats. Une quatrième case n’a que deux de ces chiffres, ici 1 et 3, et voit tous les 1 des trois cases&#xa0;: elle partage une ligne, une colonne ou un bloc avec chacun. Vous pouvez barrer le 3 dans toute case qui voit tous les 3 de ces quatre cases.</translation>
    </message>
    <message>
        <source>Either the fourth cell is 3, or it is 1. If it is 1, the three cells lose their 1s. They then have three digits for three cells and need them all, including the 3. So one of the four cells is 3 either way.</source>
        <translation>La quatrième case vaut soit 3, soit 1. Si elle vaut 1, les trois cases perdent leurs 1. Elles ont alors trois chiffres pour trois cases, et il les leur faut tous, y compris le 3. Dans les deux cas, l’une des quatre cases vaut donc 3.</translation>
    </message>
    <message>
        <source>Where a row crosses a box, three cells have five candidates between them, here 2, 3, 6, 7 and 9. Another cell of the row has only 3 and 6, and another cell of the box only 2 and 9. Then you can cross out 3 and 6 in the rest of the row, 2 and 9 in the rest of the box, and 7 in both. It also works in a column, and with two cells that have four candidates.</source>
        <translation>Là où une ligne traverse un bloc, trois cases ont en tout cinq candidats, ici 2, 3, 6, 7 et 9. Une autre case de la ligne n’a que 3 et 6, et une autre case du bloc que 2 et 9. Vous pouvez alors barrer 3 et 6 dans le reste de la ligne, 2 et 9 dans le reste du bloc, et 7 dans les deux. Cela marche aussi dans une colonne, et avec deux cases qui ont quatre candidats.</translation>
    </message>
    <message>
        <source>The cell in the row takes one of 3 and 6, and the cell in the box one of 2 and 9. That leaves just three digits for the three cells in the crossing, so they need them all. The row has then used up its 3, 6 and 7, and the box its 2, 7 and 9.</source>
        <translation>La case de la ligne prend le 3 ou le 6, et celle du bloc le 2 ou le 9. Il ne reste que trois chiffres pour les trois cases du croisement&#xa0;: il les leur faut donc tous. La ligne a alors épuisé ses 3, 6 et 7, et le bloc ses 2, 7 et 9.</translation>
    </message>
    <message>
        <source>When no other technique helps, suppose that one candidate is true, and follow what that forces, a cell at a time. If you reach a cell with no digit left, or a digit with no place left, you can cross out the candidate that you started from.</source>
        <translation>Quand aucune autre technique n’aide, supposez qu’un candidat est vrai, et suivez ce que cela impose, case après case. Si vous arrivez à une case qui n’a plus de chiffre, ou à un chiffre qui n’a plus de place, vous pouvez barrer le candidat de départ.</translation>
    </message>
    <message>
        <source>The cage must make its sum exactly. Here, the digits in a cage of 10 make 9 so far, and only a 1 brings it to 10.</source>
        <translation>La cage doit atteindre exactement sa somme. Ici, les chiffres d’une cage de 10 font 9 pour l’instant, et seul un 1 la mène à 10.</translation>
    </message>
    <message>
        <source>There are often only a few ways to make a cage’s sum. Two cells that add up to 16 can only be 7 and 9. You can cross out every candidate in the cage that none of the ways uses.</source>
        <translation>Il n’y a souvent que quelques façons d’obtenir la somme d’une cage. Deux cases qui totalisent 16 ne peuvent valoir que 7 et 9. Vous pouvez barrer dans la cage tout candidat qu’aucune de ces combinaisons n’utilise.</translation>
    </message>
    <message>
        <source>The digits of a cage must differ, so 8 and 8 will not do. Whatever ends up in the cage is one of the ways that are left, so a digit that is in none of them cannot be there.</source>
        <translation>Les chiffres d’une cage doivent être différents&#xa0;: 8 et 8 ne conviennent donc pas. La cage finira forcément avec l’une des combinaisons restantes, et un chiffre qui n’est dans aucune ne peut pas s’y trouver.</translation>
    </message>
    <message>
        <source>Sometimes every way to make a cage’s sum uses the same digit. Here, two cells must add up to 6, and only 2 and 4 are left to do it, so one of them has a 2. You can cross that digit out in any cell that shares a row, column or box with all its places in the cage.</source>
        <translation>Parfois, toutes les façons d’obtenir la somme d’une cage utilisent le même chiffre. Ici, deux cases doivent totaliser 6, et il ne reste pour cela que 2 et 4&#xa0;: l’une d’elles a donc un 2. Vous pouvez barrer ce chiffre dans toute case qui partage une ligne, une colonne ou un bloc avec toutes ses places dans la cage.</translation>
    </message>
    <message>
        <source>However the cage is filled, the digit is in it. So one of its places there has it, and a cell that would clash with each of them cannot.</source>
        <translation>Quelle que soit la façon de remplir la cage, le chiffre y figure. Il est donc à l’une de ses places, et une case qui serait en conflit avec chacune d’elles ne peut pas l’avoir.</translation>
    </message>
    <message>
        <source>In an Arrow puzzle, the digits along each arrow add up to the digit in its circle. They may repeat, unless they share a row, column or box. Arrows, thermometers and dots are called clues. Sometimes the digits that are written on a clue leave just one digit for another of its cells. Here, the circle is 9 and the arrow has a 4, so its other cell is 5.</source>
        <translation>Dans une grille à flèches, la somme des chiffres de chaque flèche donne le chiffre de son cercle. Ils peuvent se répéter, sauf dans une même ligne, une même colonne ou un même bloc. Les flèches, les thermomètres et les points s’appellent des contraintes. Parfois, les chiffres déjà écrits sur une contrainte ne laissent qu’un seul chiffre pour une autre de ses cases. Ici, le cercle vaut 9 et la flèche porte un 4, donc son autre case vaut 5.</translation>
    </message>
    <message>
        <source>Any other digit would break the clue, whatever the rest of the grid holds. Take an arrow’s digits from its circle, and what is left goes in its last cell. If it is the circle that is empty, add them up instead.</source>
        <translation>Tout autre chiffre enfreindrait la contrainte, quoi que contienne le reste de la grille. Retranchez du cercle les chiffres de sa flèche, et le reste va dans sa dernière case. Si c’est le cercle qui est vide, additionnez-les.</translation>
    </message>
    <message>
        <source>Whenever you write a digit on an arrow or in its circle, look at the arrow’s other cells. One that has a single empty cell is always ready. You need no notes for this.</source>
        <translation>Chaque fois que vous écrivez un chiffre sur une flèche ou dans son cercle, regardez ses autres cases. S’il n’en reste qu’une de vide, vous pouvez toujours la calculer. Pas besoin de notes pour cela.</translation>
    </message>
    <message>
        <source>In a Thermo puzzle, digits rise along each thermometer, from its round bulb to its tip. They may rise by more than one at a time. Such a clue keeps some digits out of its cells before you know anything else. Here, the bulb has four cells after it, so it is at most 5. The tip has four before it, so it is at least 5.</source>
        <translation>Dans une grille Thermo, les chiffres croissent le long de chaque thermomètre, de son bulbe rond à son sommet. Ils peuvent augmenter de plus de 1 à la fois. Une telle contrainte exclut certains chiffres de ses cases avant même que vous sachiez quoi que ce soit d’autre. Ici, le bulbe a quatre cases après lui&#xa0;: il vaut donc au plus 5. Le sommet en a quatre avant lui&#xa0;: il vaut donc au moins 5.</translation>
    </message>
    <message>
        <source>Each cell of a thermometer must be higher than the one before. With a 6 in this bulb, the next cells would be at least 7, 8 and 9, and nothing would be left for the tip. Other clues have limits too: the circle of an arrow with two cells is never 1.</source>
        <translation>Chaque case d’un thermomètre doit valoir plus que la précédente. Avec un 6 dans ce bulbe, les cases suivantes vaudraient au moins 7, 8 et 9, et il ne resterait rien pour le sommet. Les autres contraintes ont aussi leurs limites&#xa0;: le cercle d’une flèche de deux cases ne vaut jamais 1.</translation>
    </message>
    <message>
        <source>Begin with the longest thermometers. Count up from 1 at the bulb for each cell’s lowest digit, and down from 9 at the tip for its highest. Count again from any digit that you write on it.</source>
        <translation>Commencez par les thermomètres les plus longs. Comptez en montant depuis 1 au bulbe pour trouver le plus petit chiffre de chaque case, et en descendant depuis 9 au sommet pour le plus grand. Recomptez à partir de chaque chiffre que vous y écrivez.</translation>
    </message>
    <message>
        <source>In a Dots puzzle, the digits on the two sides of a white dot differ by 1. At a black dot, one is twice the other. Not every possible dot is shown. What is ruled out in one cell of such a clue limits the other. Here, one side of a white dot can only be 6, 7 or 8. None of them goes with a 3, so you can cross out the 3 on the other side.</source>
        <translation>Dans une grille à points, les chiffres de part et d’autre d’un point blanc diffèrent de 1. Avec un point noir, l’un est le double de l’autre. Tous les points possibles ne sont pas indiqués. Ce qui est exclu dans une case d’une telle contrainte limite l’autre. Ici, un côté d’un point blanc ne peut valoir que 6, 7 ou 8. Aucun ne va avec un 3, donc vous pouvez barrer le 3 de l’autre côté.</translation>
    </message>
    <message>
        <source>Each cell must take one of its candidates, and together they must keep the clue. A candidate that has no partner across the dot cannot be true. In the same way, a candidate on a thermometer or an arrow must fit with some choice for all its other cells.</source>
        <translation>Chaque case doit prendre l’un de ses candidats, et ensemble, ils doivent respecter la contrainte. Un candidat sans partenaire de l’autre côté du point ne peut pas être le bon. De même, sur un thermomètre ou une flèche, un candidat doit s’accorder avec au moins une façon de remplir toutes les autres cases.</translation>
    </message>
    <message>
        <source>When a cell beside a dot loses a candidate, ask of each note across the dot which partner it would need. Then go on to the next dot, because the loss may run along a whole chain of them.</source>
        <translation>Quand une case voisine d’un point perd un candidat, demandez-vous de quel partenaire chaque note de l’autre côté aurait besoin. Passez ensuite au point suivant, car cette perte peut se propager le long de toute une chaîne de points.</translation>
    </message>
    <message>
        <source>Two cells see each other when they cannot hold the same digit. Since digits rise along a thermometer, all its cells see each other, even with no row, column or box in common. If a cell sees every place that a digit has in some row, column or box, you can cross the digit out in that cell. Here, column 4 has two places for its 4. The cell beside them sees one along its row, and the other along the thermometer.</source>
        <translation>Deux cases se voient quand elles ne peuvent pas contenir le même chiffre. Comme les chiffres croissent le long d’un thermomètre, toutes ses cases se voient, même sans ligne, colonne ni bloc en commun. Si une case voit toutes les places d’un chiffre dans une ligne, une colonne ou un bloc, vous pouvez barrer ce chiffre dans cette case. Ici, la colonne 4 a deux places pour son 4. La case d’à côté voit l’une par sa ligne, et l’autre par le thermomètre.</translation>
    </message>
    <message>
        <source>The row, column or box must have the digit in one of those places. Whichever it is, the same digit in the cell would clash with it.</source>
        <translation>La ligne, la colonne ou le bloc doit avoir ce chiffre à l’une de ces places. Quelle qu’elle soit, le même chiffre dans la case serait en conflit avec lui.</translation>
    </message>
    <message>
        <source>Look where a thermometer slants or bends out of a box. Take a digit with only two or three places in a row, column or box, some of them on the thermometer. Then follow it to a cell that is in line with the other places.</source>
        <translation>Regardez là où un thermomètre part en biais ou sort d’un bloc en tournant. Prenez un chiffre qui n’a que deux ou trois places dans une ligne, une colonne ou un bloc, dont certaines sur le thermomètre. Suivez ensuite celui-ci jusqu’à une case alignée avec les autres places.</translation>
    </message>
    <message>
        <source>Sometimes every way to fill a clue uses the same digit. At a black dot, one digit is twice the other. Here, its two cells can only be 2 and 4, or 4 and 8, so one of them has a 4. You can cross that digit out in any cell that shares a row, column or box with both.</source>
        <translation>Parfois, toutes les façons de remplir une contrainte utilisent un même chiffre. De part et d’autre d’un point noir, un chiffre est le double de l’autre. Ici, ses deux cases ne peuvent valoir que 2 et 4, ou 4 et 8&#xa0;: l’une d’elles a donc un 4. Vous pouvez barrer ce chiffre dans toute case qui partage une ligne, une colonne ou un bloc avec les deux.</translation>
    </message>
    <message>
        <source>However the clue is filled, the digit is on it. So one of its places there has it, and a cell that would clash with each of them cannot.</source>
        <translation>Quelle que soit la façon de remplir la contrainte, le chiffre y figure. Il est donc à l’une de ses places, et une case qui serait en conflit avec chacune d’elles ne peut pas l’avoir.</translation>
    </message>
    <message>
        <source>A black dot has only four ways: 1 and 2, 2 and 4, 4 and 8, or 3 and 6. List those that are left, and look for a digit that they all have. At a white dot whose cells have only three consecutive digits, such as 7, 8 and 9, the middle one is always used.</source>
        <translation>Un point noir n’a que quatre combinaisons&#xa0;: 1 et 2, 2 et 4, 4 et 8, ou 3 et 6. Relevez celles qui restent, et cherchez un chiffre commun à toutes. Si les cases d’un point blanc n’ont que trois chiffres consécutifs, comme 7, 8 et 9, celui du milieu sert toujours.</translation>
    </message>
    <message>
        <source>Suppose that a cell on a clue holds one of its candidates, and work out what the clue then leaves for its other cells. If that leaves a cell with no digit, or a digit with no place, you can cross out the candidate. Here, digits must rise along the thermometer, so a 3 in its bulb would keep the 2 out of the next cell too. Then the 2 would have nowhere to go.</source>
        <translation>Supposez qu’une case d’une contrainte contienne l’un de ses candidats, et voyez ce que la contrainte laisse alors à ses autres cases. Si une case se retrouve sans chiffre, ou un chiffre sans place, vous pouvez barrer ce candidat. Ici, les chiffres doivent croître le long du thermomètre&#xa0;: un 3 dans son bulbe exclurait donc aussi le 2 de la case suivante. Le 2 n’aurait alors plus aucune place.</translation>
    </message>
    <message>
        <source>The clue could be filled in that way by itself, but not without breaking a row, a column, a box or another clue. So what you supposed cannot be true.</source>
        <translation>Prise seule, la contrainte pourrait être remplie ainsi, mais pas sans conflit avec une ligne, une colonne, un bloc ou une autre contrainte. Votre supposition ne peut donc pas être vraie.</translation>
    </message>
    <message>
        <source>Look for a low or a high digit whose last places in a row, column or box all lie on one thermometer. Try the notes that would push it off them. Cells that lie on two clues are worth a look too.</source>
        <translation>Cherchez un petit ou un grand chiffre dont les dernières places dans une ligne, une colonne ou un bloc sont toutes sur un même thermomètre. Essayez les notes qui l’en chasseraient. Les cases situées sur deux contraintes méritent aussi un coup d’œil.</translation>
    </message>
</context>
<context>
    <name>ninegrid::Lessons</name>
    <message>
        <source>The rules</source>
        <extracomment>The names of two lessons.</extracomment>
        <translation>Les règles</translation>
    </message>
    <message>
        <source>Making notes</source>
        <translation>Prendre des notes</translation>
    </message>
    <message>
        <source>The full grid</source>
        <translation>La grande grille</translation>
    </message>
    <message>
        <source>A real Sudoku has the same rules on a larger grid. Each of its nine rows, nine columns and nine boxes holds the digits 1 to 9 once.</source>
        <translation>Un vrai sudoku suit les mêmes règles sur une grille plus grande. Ses neuf lignes, ses neuf colonnes et ses neuf blocs contiennent chacun une fois les chiffres de 1 à 9.</translation>
    </message>
    <message>
        <source>The aim</source>
        <translation>Le but</translation>
    </message>
    <message>
        <source>We begin with a small grid. The aim is to fill every empty cell with a digit from 1 to 4. The bold digits are given: they are right, and they never change. There is no arithmetic, and only three rules.</source>
        <translation>Commençons par une petite grille. Le but est de remplir chaque case vide avec un chiffre de 1 à 4. Les chiffres en gras sont donnés&#xa0;: ils sont justes et ne changent jamais. Il n’y a aucun calcul, et seulement trois règles.</translation>
    </message>
    <message>
        <source>Rule 1: rows</source>
        <translation>Règle 1&#xa0;: les lignes</translation>
    </message>
    <message>
        <source>Here is the same grid, solved. A row runs from left to right. Each row holds 1, 2, 3 and 4, in any order, and none of them twice.</source>
        <translation>Voici la même grille, résolue. Une ligne va de gauche à droite. Chaque ligne contient 1, 2, 3 et 4, dans n’importe quel ordre, et aucun deux fois.</translation>
    </message>
    <message>
        <source>Rule 2: columns</source>
        <translation>Règle 2&#xa0;: les colonnes</translation>
    </message>
    <message>
        <source>A column runs from top to bottom. Each column also holds every digit once.</source>
        <translation>Une colonne va de haut en bas. Chaque colonne contient aussi chaque chiffre une fois.</translation>
    </message>
    <message>
        <source>Rule 3: boxes</source>
        <translation>Règle 3&#xa0;: les blocs</translation>
    </message>
    <message>
        <source>The thick lines divide the grid into boxes. Each box holds every digit once too.</source>
        <translation>Les traits épais divisent la grille en blocs. Chaque bloc contient lui aussi chaque chiffre une fois.</translation>
    </message>
    <message>
        <source>A clash</source>
        <translation>Un conflit</translation>
    </message>
    <message>
        <source>You never need to guess</source>
        <translation>Jamais besoin de deviner</translation>
    </message>
    <message>
        <source>Every puzzle has exactly one solution, and the rules lead you to it. The top row has 2, 4 and 3, so its empty cell must be 1. Each digit that you find helps with the next.</source>
        <translation>Chaque grille a une seule solution, et les règles vous y mènent. La ligne du haut a 2, 4 et 3&#xa0;: sa case vide vaut donc forcément 1. Chaque chiffre trouvé aide à trouver le suivant.</translation>
    </message>
    <message>
        <source>Finding your way</source>
        <translation>Se repérer</translation>
    </message>
    <message>
        <source>Candidates</source>
        <translation>Les candidats</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notes</translation>
    </message>
    <message>
        <source>All notes</source>
        <translation>Tout noter</translation>
    </message>
    <message>
        <source>What notes are for</source>
        <translation>À quoi servent les notes</translation>
    </message>
    <message>
        <source>The lessons that follow do not give you a digit at once. They show that a candidate cannot be right, so that you can cross it out and take its note away. Sooner or later that leaves a cell with one candidate, or a digit with one place, and you can write again.</source>
        <translation>Les leçons qui suivent ne vous donnent pas tout de suite un chiffre. Elles montrent qu’un candidat ne peut pas être le bon&#xa0;: vous pouvez alors le barrer et retirer sa note. Tôt ou tard, il reste une case à un seul candidat, ou un chiffre à une seule place, et vous pouvez de nouveau écrire.</translation>
    </message>
    <message>
        <source>The idea</source>
        <translation>L’idée</translation>
    </message>
    <message>
        <source>An example</source>
        <translation>Un exemple</translation>
    </message>
    <message>
        <source>Why it holds</source>
        <translation>Pourquoi c’est vrai</translation>
    </message>
    <message>
        <source>How to spot it</source>
        <translation>Comment le repérer</translation>
    </message>
    <message>
        <source>A digit that breaks a rule is called a clash, and it turns red. The ringed 2 in the top row is wrong, because its row, its column and its box each have a 2 already. Those three are given, so they are right. They turn red only to show what it clashes with.</source>
        <translation>Quand un chiffre enfreint une règle, on parle de conflit, et il devient rouge. Le 2 entouré de la ligne du haut est faux, car sa ligne, sa colonne et son bloc ont déjà chacun un 2. Ces trois-là sont donnés, donc justes. Ils ne deviennent rouges que pour montrer avec quoi il est en conflit.</translation>
    </message>
    <message>
        <source>Rows are numbered from the top, and columns from the left. The cell in row 3 and column 5 is called %1 for short. Boxes are numbered as you read, from 1 at the top left to 9 at the bottom right, so this cell is in box 2.</source>
        <extracomment>%1 is a cell&apos;s short name.</extracomment>
        <translation>Les lignes sont numérotées depuis le haut, et les colonnes depuis la gauche. La case en ligne 3, colonne 5 s’appelle %1 en abrégé. Les blocs sont numérotés dans le sens de la lecture, de 1 en haut à gauche à 9 en bas à droite&#xa0;: cette case est donc dans le bloc 2.</translation>
    </message>
    <message>
        <source>In a harder puzzle, a cell often has more than one digit that could still go in it. These are its candidates. Count from 1 to 9 for the cell in %2, and pass over each digit that is already in its row, column or box: %1 are left.</source>
        <extracomment>%1 is two digits: &quot;3 and 5&quot;; %2 is a cell: &quot;row 3, column 5&quot;.</extracomment>
        <translation>Dans une grille plus difficile, plusieurs chiffres peuvent souvent encore aller dans une case. Ce sont ses candidats. Comptez de 1 à 9 pour la case en %2, en sautant chaque chiffre qui est déjà dans sa ligne, sa colonne ou son bloc&#xa0;: il reste %1.</translation>
    </message>
    <message>
        <source>So that you need not remember them, write the candidates in the cell as small digits. These are notes. In a game, select the cell, turn Notes on and press each digit. Press a digit again to take its note away.</source>
        <translation>Pour ne pas avoir à les retenir, écrivez les candidats en petits chiffres dans la case. Ce sont les notes. En partie, sélectionnez la case, activez Notes et appuyez sur chaque chiffre. Rappuyez sur un chiffre pour retirer sa note.</translation>
    </message>
    <message>
        <source>In a game, the button “All notes” writes the candidates of every empty cell for you. When you then write a large digit, it disappears from the notes in its row, column and box.</source>
        <translation>En partie, le bouton «&#xa0;Tout noter&#xa0;» écrit pour vous les candidats de chaque case vide. Quand vous écrivez ensuite un chiffre en grand, il disparaît des notes de sa ligne, de sa colonne et de son bloc.</translation>
    </message>
    <message>
        <source>Here, box 1 can have its 5 only in row 2, so the other 5s of that row are crossed out. The next lesson explains this.</source>
        <translation>Ici, le bloc 1 ne peut avoir son 5 que dans la ligne 2&#xa0;: les autres 5 de cette ligne sont donc barrés. La leçon suivante l’explique.</translation>
    </message>
    <message>
        <source>Notes are shown only in the cells that matter here.</source>
        <translation>Les notes ne sont montrées que dans les cases qui comptent ici.</translation>
    </message>
    <message>
        <source>%1 is short for %2.</source>
        <extracomment>%1 is a cell&apos;s short name, &quot;R3C5&quot;, and %2 the same cell in full: &quot;row 3, column 5&quot;.</extracomment>
        <translation>%1 est l’abréviation de «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>Thermo, Arrow and Dots</source>
        <extracomment>It heads the lessons on three kinds of Sudoku, and has room for about 24 letters.</extracomment>
        <translation>Thermo, Flèches, Points</translation>
    </message>
</context>
<context>
    <name>ninegrid::LivePage</name>
    <message>
        <source>Finish solo</source>
        <translation>Finir en solo</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Quitter</translation>
    </message>
    <message>
        <source>Last minute</source>
        <extracomment>%1 is the longest that a race may last: 15:00.</extracomment>
        <translation>Dernière minute</translation>
    </message>
    <message>
        <source>Limit %1</source>
        <translation>Limite %1</translation>
    </message>
    <message>
        <source>Watching</source>
        <extracomment>The title of the page on which somebody follows a race that they are not in.</extracomment>
        <translation>Spectateur</translation>
    </message>
    <message>
        <source>You are %1, in %2!</source>
        <extracomment>%1 is a place, such as &quot;1st&quot;, and %2 a time.</extracomment>
        <translation>Vous finissez %1, en %2&#xa0;!</translation>
    </message>
    <message>
        <source>You have resigned</source>
        <translation>Vous avez abandonné</translation>
    </message>
    <message>
        <source>You are out: no input for five minutes</source>
        <translation>Hors course&#xa0;: cinq minutes d’inactivité</translation>
    </message>
    <message>
        <source>Disqualified: more than 120 squares a minute</source>
        <translation>Disqualification&#xa0;: plus de 120 cases par minute</translation>
    </message>
    <message>
        <source>Reconnecting to the host…</source>
        <translation>Reconnexion à l’hôte…</translation>
    </message>
    <message>
        <source>Only bots are still going.</source>
        <translation>Seuls des bots courent encore.</translation>
    </message>
    <message>
        <source>The host is back, and your moves have counted. The result comes when the others are done.</source>
        <translation>L’hôte est de retour et vos coups ont compté. Le résultat viendra quand les autres auront fini.</translation>
    </message>
    <message>
        <source>The others race on. Keep Ninegrid open: it is their referee.</source>
        <translation>Les autres continuent. Laissez Ninegrid ouvert&#xa0;: il leur sert d’arbitre.</translation>
    </message>
    <message>
        <source>The result comes when the others are done.</source>
        <translation>Le résultat viendra quand les autres auront fini.</translation>
    </message>
</context>
<context>
    <name>ninegrid::LobbyPage</name>
    <message>
        <source>Your table</source>
        <translation>Votre table</translation>
    </message>
    <message>
        <source>Race bots</source>
        <translation>Défier des bots</translation>
    </message>
    <message>
        <source>At the table</source>
        <translation>À la table</translation>
    </message>
    <message>
        <source>Alone against bots you may take hints. A hint makes the race unrated.</source>
        <translation>En solo contre des bots, les indices sont permis. Avec un indice, la course n’est pas classée.</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>Prêt</translation>
    </message>
    <message>
        <source>Add a bot</source>
        <translation>Ajouter un bot</translation>
    </message>
    <message>
        <source>Give up your seat and watch. The table goes on.</source>
        <translation>Cédez votre place et regardez. La table continue.</translation>
    </message>
    <message>
        <source>%1’s table</source>
        <translation>Table de %1</translation>
    </message>
    <message>
        <source>The first to fill the grid wins. A digit that clashes is refused; other wrong digits are not pointed out.</source>
        <translation>Qui remplit la grille en premier gagne. Un chiffre en conflit est refusé ; les autres erreurs ne sont pas signalées.</translation>
    </message>
    <message numerus="yes">
        <source>After the first finish the others have %n second(s).</source>
        <translation>
            <numerusform>Après la première arrivée, les autres ont %n seconde.</numerusform>
            <numerusform>Après la première arrivée, les autres ont %n secondes.</numerusform>
        </translation>
    </message>
    <message>
        <source>The table evens out the head starts after each race.</source>
        <translation>La table équilibre les avances après chaque course.</translation>
    </message>
    <message>
        <source>too slow</source>
        <extracomment>Under a bot that would not finish this level before the race ends. Room for about 12 letters.</extracomment>
        <translation>trop lent</translation>
    </message>
    <message>
        <source>Each race gives 4, 3, 2 and 1 points by place, and the most points win the cup.</source>
        <translation>Chaque course donne 4, 3, 2 et 1 points selon la place, et le meilleur total gagne la coupe.</translation>
    </message>
    <message>
        <source>The pencil beside a seat sets its head start, and a helping hand for a young player.</source>
        <translation>Le crayon à côté d’une place règle son avance, et un coup de pouce pour les plus jeunes.</translation>
    </message>
    <message>
        <source>A head start gives extra digits. Everyone may finish, unless the host allows only one more minute. Nothing is rated.</source>
        <translation>Une avance donne des chiffres en plus. Chacun peut finir, sauf si l’hôte ne laisse plus qu’une minute. Rien n’est classé.</translation>
    </message>
    <message>
        <source>Only watch</source>
        <extracomment>A button: give up the seat, stay at the table and watch.</extracomment>
        <translation>Juste regarder</translation>
    </message>
</context>
<context>
    <name>ninegrid::MainWindow</name>
    <message>
        <source>New to Sudoku, or to Ninegrid?</source>
        <translation>Vous découvrez le sudoku, ou Ninegrid&#xa0;?</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Comment jouer</translation>
    </message>
    <message>
        <source>You still have a seat in a race.</source>
        <translation>Vous avez encore une place dans une course.</translation>
    </message>
    <message>
        <source>Back to the table</source>
        <translation>Retour à la table</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>You are still at a table, watching.</source>
        <translation>Vous regardez encore une table.</translation>
    </message>
    <message>
        <source>The disk is still full. Make room, or what is not saved yet will be lost.</source>
        <translation>Le disque est toujours plein. Faites de la place, ou ce qui n’est pas enregistré sera perdu.</translation>
    </message>
    <message>
        <source>Close anyway</source>
        <translation>Fermer quand même</translation>
    </message>
</context>
<context>
    <name>ninegrid::Menus</name>
    <message>
        <source>New</source>
        <comment>button: a new game</comment>
        <translation>Nouveau</translation>
    </message>
    <message>
        <source>Start another puzzle; this one is kept</source>
        <translation>Commencer une autre grille&#xa0;; celle-ci est conservée</translation>
    </message>
    <message>
        <source>Race</source>
        <comment>button</comment>
        <translation>Course</translation>
    </message>
    <message>
        <source>Race friends or bots</source>
        <translation>Défier des amis ou des bots</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Fichier</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Ouvrir…</translation>
    </message>
    <message>
        <source>&amp;Enter a puzzle</source>
        <translation>&amp;Saisir une grille</translation>
    </message>
    <message>
        <source>Back to the &amp;collection</source>
        <translation>Retour à la &amp;collection</translation>
    </message>
    <message>
        <source>&amp;Save as…</source>
        <translation>&amp;Enregistrer sous…</translation>
    </message>
    <message>
        <source>&amp;Print or export PDF</source>
        <translation>&amp;Imprimer ou exporter en PDF</translation>
    </message>
    <message>
        <source>E&amp;xit</source>
        <translation>&amp;Quitter</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Quitter</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>É&amp;dition</translation>
    </message>
    <message>
        <source>&amp;Restart</source>
        <translation>&amp;Recommencer</translation>
    </message>
    <message>
        <source>Copy &amp;link</source>
        <translation>Copier le &amp;lien</translation>
    </message>
    <message>
        <source>Copy &amp;as</source>
        <translation>&amp;Copier sous forme de</translation>
    </message>
    <message>
        <source>One line</source>
        <translation>Ligne unique</translation>
    </message>
    <message>
        <source>Forum grid</source>
        <translation>Grille pour forum</translation>
    </message>
    <message>
        <source>&amp;Paste a puzzle or link</source>
        <translation>C&amp;oller une grille ou un lien</translation>
    </message>
    <message>
        <source>&amp;Race</source>
        <translation>&amp;Course</translation>
    </message>
    <message>
        <source>Race &amp;friends</source>
        <translation>Défier des &amp;amis</translation>
    </message>
    <message>
        <source>Race &amp;bots</source>
        <translation>Défier des &amp;bots</translation>
    </message>
    <message>
        <source>Race &amp;history</source>
        <translation>&amp;Courses passées</translation>
    </message>
    <message>
        <source>Back to the &amp;solo game</source>
        <translation>Retour à la partie &amp;solo</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Affichage</translation>
    </message>
    <message>
        <source>S&amp;tatistics</source>
        <translation>&amp;Statistiques</translation>
    </message>
    <message>
        <source>&amp;Settings</source>
        <translation>&amp;Paramètres</translation>
    </message>
    <message>
        <source>&amp;Full screen</source>
        <translation>Plein é&amp;cran</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>Aid&amp;e</translation>
    </message>
    <message>
        <source>&amp;How to play</source>
        <translation>&amp;Comment jouer</translation>
    </message>
    <message>
        <source>&amp;Keyboard shortcuts</source>
        <translation>&amp;Raccourcis clavier</translation>
    </message>
    <message>
        <source>&amp;About Ninegrid</source>
        <translation>À &amp;propos de Ninegrid</translation>
    </message>
    <message>
        <source>Sudoku Exchange link</source>
        <translation>Lien Sudoku Exchange</translation>
    </message>
    <message>
        <source>&amp;Course and practice</source>
        <translation>Cours et &amp;entraînement</translation>
    </message>
    <message>
        <source>Solved &amp;games</source>
        <translation>Parties &amp;résolues</translation>
    </message>
    <message>
        <source>Position with notes</source>
        <translation>Position avec les notes</translation>
    </message>
    <message>
        <source>Solo game id</source>
        <extracomment>Solo is a program.</extracomment>
        <translation>Identifiant de partie Solo</translation>
    </message>
    <message>
        <source>&amp;New puzzle…</source>
        <translation>&amp;Nouvelle grille…</translation>
    </message>
    <message>
        <source>Another like &amp;this one</source>
        <translation>Une &amp;autre comme celle-ci</translation>
    </message>
    <message>
        <source>Daily puzzle</source>
        <translation>Grille du jour</translation>
    </message>
    <message>
        <source>Earlier daily puzzles</source>
        <translation>Grilles des jours passés</translation>
    </message>
    <message>
        <source>Unfinished games</source>
        <translation>Parties en cours</translation>
    </message>
    <message>
        <source>SudokuPad link</source>
        <extracomment>SudokuPad is a web site.</extracomment>
        <translation>Lien SudokuPad</translation>
    </message>
</context>
<context>
    <name>ninegrid::MomentList</name>
    <message>
        <source>Previous step</source>
        <translation>Étape précédente</translation>
    </message>
    <message>
        <source>Next step</source>
        <translation>Étape suivante</translation>
    </message>
    <message>
        <source>at %1</source>
        <extracomment>When something happened. %1 is a time on the game&apos;s clock.</extracomment>
        <translation>à %1</translation>
    </message>
    <message>
        <source>Stalled for %1</source>
        <extracomment>%1 is a length of time.</extracomment>
        <translation>Blocage de %1</translation>
    </message>
    <message>
        <source>Wrong %1 in %2</source>
        <extracomment>A mistake. %1 is a digit and %2 a cell: &quot;R3C5&quot;.</extracomment>
        <translation>%1 faux en %2</translation>
    </message>
    <message>
        <source>Stood for %1, to the end</source>
        <extracomment>A wrong digit. %1 is a length of time.</extracomment>
        <translation>Resté %1, jusqu’à la fin</translation>
    </message>
    <message>
        <source>Stood for %1</source>
        <translation>Resté %1</translation>
    </message>
    <message>
        <source>No hint, no mistake and no long stall.</source>
        <translation>Ni indice, ni erreur, ni long blocage.</translation>
    </message>
    <message>
        <source>Took a hint</source>
        <translation>Indice utilisé</translation>
    </message>
    <message>
        <source>Had a cell revealed</source>
        <translation>Case révélée</translation>
    </message>
    <message>
        <source>Saw the solution</source>
        <translation>Solution consultée</translation>
    </message>
    <message>
        <source>%1 holds %2, not %3.</source>
        <extracomment>%1 is a cell, &quot;R3C5&quot;, and %2 and %3 are digits.</extracomment>
        <translation>%1 vaut %2, et non %3.</translation>
    </message>
    <message>
        <source>A revealed cell</source>
        <translation>Une case révélée</translation>
    </message>
    <message>
        <source>Other steps had to come first. The hardest on the way to this cell was “%1”.</source>
        <extracomment>%1 is a technique.</extracomment>
        <translation>Il fallait d’abord d’autres étapes. La plus dure pour arriver à cette case était «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>No rule that Ninegrid knows leads to this cell.</source>
        <translation>Aucune règle connue de Ninegrid ne mène à cette case.</translation>
    </message>
    <message>
        <source>%1 holds %2.</source>
        <extracomment>%1 is a cell, &quot;R3C5&quot;, and %2 a digit.</extracomment>
        <translation>%1 vaut %2.</translation>
    </message>
    <message>
        <source>Had a digit confirmed</source>
        <translation>Chiffre confirmé</translation>
    </message>
    <message>
        <source>A right digit</source>
        <translation>Un chiffre juste</translation>
    </message>
    <message>
        <source>You asked for a cell that you had already filled correctly.</source>
        <translation>Vous avez demandé une case que vous aviez déjà bien remplie.</translation>
    </message>
    <message>
        <source>Looked at the list of steps</source>
        <translation>Liste des étapes consultée</translation>
    </message>
    <message>
        <source>Still needed: %1</source>
        <extracomment>%1 is a technique.</extracomment>
        <translation>Il fallait encore&#xa0;: %1</translation>
    </message>
    <message>
        <source>Corrected at once</source>
        <extracomment>A wrong digit.</extracomment>
        <translation>Corrigé aussitôt</translation>
    </message>
</context>
<context>
    <name>ninegrid::NameField</name>
    <message>
        <source>Name of the puzzle</source>
        <translation>Nom de la grille</translation>
    </message>
    <message>
        <source>Name (optional)</source>
        <translation>Nom (facultatif)</translation>
    </message>
</context>
<context>
    <name>ninegrid::NewGamePage</name>
    <message>
        <source>New puzzle</source>
        <translation>Nouvelle grille</translation>
    </message>
    <message>
        <source>Within the level</source>
        <extracomment>The whole of a level, its easier half and its harder half.</extracomment>
        <translation>Dans le niveau</translation>
    </message>
    <message>
        <source>Any</source>
        <translation>Au hasard</translation>
    </message>
    <message>
        <source>Gentler</source>
        <translation>Plus douce</translation>
    </message>
    <message>
        <source>Tougher</source>
        <translation>Plus dure</translation>
    </message>
    <message>
        <source>Symmetric givens</source>
        <translation>Chiffres symétriques</translation>
    </message>
    <message>
        <source>A classic puzzle from Easy to Expert can come from the gentler or the tougher half of its level.</source>
        <translation>De Facile à Expert, une grille classique peut venir de la moitié la plus douce ou la plus dure de son niveau.</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Options</translation>
    </message>
    <message>
        <source>Earlier daily puzzles</source>
        <translation>Grilles des jours passés</translation>
    </message>
    <message>
        <source>Daily puzzle</source>
        <extracomment>%1 is a level, such as Easy.</extracomment>
        <translation>Grille du jour</translation>
    </message>
    <message>
        <source>Today: %1</source>
        <translation>Aujourd’hui&#xa0;: %1</translation>
    </message>
    <message>
        <source>Unfinished games</source>
        <translation>Parties en cours</translation>
    </message>
    <message>
        <source>Go on where you left off</source>
        <translation>Reprenez où vous en étiez</translation>
    </message>
    <message>
        <source>Course</source>
        <extracomment>%1 is the name of a lesson.</extracomment>
        <translation>Cours</translation>
    </message>
    <message>
        <source>Next lesson: %1</source>
        <translation>Leçon suivante&#xa0;: %1</translation>
    </message>
    <message>
        <source>Enter a puzzle</source>
        <translation>Saisir une grille</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Ouvrir…</translation>
    </message>
    <message>
        <source>Your own puzzle</source>
        <translation>Votre propre grille</translation>
    </message>
    <message>
        <source>Copy one from a newspaper, or open a file.</source>
        <translation>Recopiez celle d’un journal, ou ouvrez un fichier.</translation>
    </message>
    <message>
        <source>None at the moment</source>
        <translation>Aucune pour l’instant</translation>
    </message>
</context>
<context>
    <name>ninegrid::NotesDrill</name>
    <message>
        <source>A candidate is a digit that is not yet in the cell’s row, column or box.</source>
        <translation>Un candidat est un chiffre qui n’est pas encore dans la ligne, la colonne ou le bloc de la case.</translation>
    </message>
    <message numerus="yes">
        <source>Count from 1 to 9, and look for each digit in the tinted row, column and box. You have %n more to find.</source>
        <translation>
            <numerusform>Comptez de 1 à 9, et cherchez chaque chiffre dans la ligne, la colonne et le bloc teintés. Il vous en reste %n à trouver.</numerusform>
            <numerusform>Comptez de 1 à 9, et cherchez chaque chiffre dans la ligne, la colonne et le bloc teintés. Il vous en reste %n à trouver.</numerusform>
        </translation>
    </message>
    <message>
        <source>The candidates are %1. Every other digit is already in this cell’s row, column or box.</source>
        <extracomment>%1 lists digits.</extracomment>
        <translation>Les candidats sont %1. Tous les autres chiffres sont déjà dans la ligne, la colonne ou le bloc de cette case.</translation>
    </message>
    <message>
        <source>Press each digit that could go in %1, to write it there as a note.</source>
        <extracomment>%1 is a cell: &quot;row 3, column 5&quot;.</extracomment>
        <translation>Appuyez sur chaque chiffre qui pourrait aller en %1, pour l’y écrire en note.</translation>
    </message>
    <message>
        <source>Select the cell in %1 first.</source>
        <extracomment>%1 is a cell: &quot;row 3, column 5&quot;.</extracomment>
        <translation>Sélectionnez d’abord la case en %1.</translation>
    </message>
</context>
<context>
    <name>ninegrid::Notice</name>
    <message>
        <source>Dismiss</source>
        <translation>Fermer</translation>
    </message>
</context>
<context>
    <name>ninegrid::OtherHosts</name>
    <message>
        <source>%1 is waiting alone at another table. One of you can join the other.</source>
        <extracomment>%1 is a player&apos;s name.</extracomment>
        <translation>%1 attend sans personne à une autre table. L’un de vous peut rejoindre l’autre.</translation>
    </message>
    <message>
        <source>Join that table</source>
        <translation>Rejoindre sa table</translation>
    </message>
</context>
<context>
    <name>ninegrid::PadKey</name>
    <message numerus="yes">
        <source>%n missing</source>
        <translation>
            <numerusform>%n manquant</numerusform>
            <numerusform>%n manquants</numerusform>
        </translation>
    </message>
    <message>
        <source>none missing, but some clash</source>
        <translation>aucun ne manque, mais il y a des conflits</translation>
    </message>
</context>
<context>
    <name>ninegrid::Page</name>
    <message>
        <source>Back</source>
        <translation>Retour</translation>
    </message>
</context>
<context>
    <name>ninegrid::PagePreview</name>
    <message>
        <source>Preview of the first page</source>
        <translation>Aperçu de la première page</translation>
    </message>
</context>
<context>
    <name>ninegrid::PageWords</name>
    <message>
        <source>Your name</source>
        <translation>Votre nom</translation>
    </message>
    <message>
        <source>Table code</source>
        <translation>Code de la table</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Rejoindre</translation>
    </message>
    <message>
        <source>Only watch</source>
        <translation>Juste regarder</translation>
    </message>
    <message>
        <source>Type your name, and race the others at Sudoku.</source>
        <translation>Tapez votre nom, et affrontez les autres au sudoku.</translation>
    </message>
    <message>
        <source>Joining…</source>
        <translation>Connexion…</translation>
    </message>
    <message>
        <source>Join again</source>
        <translation>Revenir</translation>
    </message>
    <message>
        <source>Your seat is open in another tab or on another device.</source>
        <translation>Votre place est ouverte dans un autre onglet ou sur un autre appareil.</translation>
    </message>
    <message>
        <source>Reconnecting to the host…</source>
        <translation>Reconnexion à l’hôte…</translation>
    </message>
    <message>
        <source>Reconnecting… Play on: your moves will be sent.</source>
        <translation>Reconnexion… Continuez&#xa0;: vos coups seront envoyés.</translation>
    </message>
    <message>
        <source>Stay here. Your finish is sent as soon as the connection is back.</source>
        <translation>Restez ici. Votre résultat partira dès le retour de la connexion.</translation>
    </message>
    <message>
        <source>The host cannot be reached. Keep this page open, and it comes back by itself.</source>
        <translation>L’hôte est injoignable. Gardez cette page ouverte&#xa0;: elle se reconnectera seule.</translation>
    </message>
    <message>
        <source>%1’s table</source>
        <translation>Table de %1</translation>
    </message>
    <message>
        <source>The first to fill the grid wins. A digit that clashes is refused; other wrong digits are not pointed out.</source>
        <translation>Qui remplit la grille en premier gagne. Un chiffre en conflit est refusé ; les autres erreurs ne sont pas signalées.</translation>
    </message>
    <message>
        <source>%1 (you)</source>
        <translation>%1 (vous)</translation>
    </message>
    <message>
        <source>Rating %1</source>
        <translation>Elo %1</translation>
    </message>
    <message>
        <source>head start %1</source>
        <translation>avance %1</translation>
    </message>
    <message>
        <source>Head start: %1</source>
        <translation>Avance&#xa0;: %1</translation>
    </message>
    <message>
        <source>helping hand</source>
        <translation>coup de pouce</translation>
    </message>
    <message>
        <source>Helping hand</source>
        <translation>Coup de pouce</translation>
    </message>
    <message>
        <source>Wrong digits are marked at once, and Hint shows where to look.</source>
        <translation>Les chiffres faux sont signalés aussitôt, et Indice montre où regarder.</translation>
    </message>
    <message>
        <source>Your seat</source>
        <translation>Votre place</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>Prêt</translation>
    </message>
    <message>
        <source>Not ready</source>
        <translation>Pas prêt</translation>
    </message>
    <message>
        <source>Away</source>
        <translation>Absent</translation>
    </message>
    <message>
        <source>Watching</source>
        <translation>Spectateur</translation>
    </message>
    <message>
        <source>Waiting for a seat</source>
        <translation>Attend une place</translation>
    </message>
    <message>
        <source>Take a seat</source>
        <translation>Prendre place</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Quitter</translation>
    </message>
    <message>
        <source>Waiting for another player</source>
        <translation>En attente d’un autre joueur</translation>
    </message>
    <message>
        <source>Waiting for %1</source>
        <translation>On attend %1</translation>
    </message>
    <message>
        <source>Everyone else is ready</source>
        <translation>Tous les autres sont prêts</translation>
    </message>
    <message>
        <source>Waiting half a minute for %1. Then the race starts without them.</source>
        <translation>On attend %1 une demi-minute. Ensuite, la course part quand même.</translation>
    </message>
    <message>
        <source>The host has been asked to give you your seat back</source>
        <translation>L’hôte a reçu votre demande de reprendre votre place</translation>
    </message>
    <message>
        <source>Sudoku board</source>
        <translation>Grille de sudoku</translation>
    </message>
    <message>
        <source>Row %1, column %2: %3</source>
        <translation>Ligne %1, colonne %2&#xa0;: %3</translation>
    </message>
    <message>
        <source>%1, given</source>
        <translation>%1, donné</translation>
    </message>
    <message>
        <source>%1, entered</source>
        <translation>%1, saisi</translation>
    </message>
    <message>
        <source>notes %1</source>
        <translation>notes %1</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>vide</translation>
    </message>
    <message>
        <source>wrong</source>
        <translation>faux</translation>
    </message>
    <message>
        <source>%1, still missing: %2</source>
        <translation>%1, il en manque&#xa0;: %2</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Effacer</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notes</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Rétablir</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Indice</translation>
    </message>
    <message>
        <source>Resign</source>
        <translation>Abandonner</translation>
    </message>
    <message>
        <source>Give up this race?</source>
        <translation>Abandonner cette course&#xa0;?</translation>
    </message>
    <message>
        <source>Yes, resign</source>
        <translation>Oui, abandonner</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Go!</source>
        <translation>Partez&#xa0;!</translation>
    </message>
    <message>
        <source>That digit is given, and cannot be changed.</source>
        <translation>Ce chiffre est donné, et ne peut pas être changé.</translation>
    </message>
    <message>
        <source>Refused: it clashes with row %1, column %2.</source>
        <translation>Refusé&#xa0;: conflit en ligne %1, colonne %2.</translation>
    </message>
    <message>
        <source>Refused: it does not fit the cage’s sum.</source>
        <translation>Refusé&#xa0;: le chiffre ne convient pas à la somme de la cage.</translation>
    </message>
    <message>
        <source>A digit that clashes is refused. If you are stuck, something you wrote earlier is wrong.</source>
        <translation>Un chiffre en conflit est refusé. Si vous êtes bloqué, un chiffre écrit plus tôt est faux.</translation>
    </message>
    <message>
        <source>You have used up the moves that one race allows.</source>
        <translation>Vous avez épuisé les coups permis dans une course.</translation>
    </message>
    <message>
        <source>That digit is wrong.</source>
        <translation>Ce chiffre est faux.</translation>
    </message>
    <message>
        <source>This digit is wrong. Erase it first.</source>
        <translation>Ce chiffre est faux. Effacez-le d’abord.</translation>
    </message>
    <message>
        <source>Try this cell next.</source>
        <translation>Essayez maintenant cette case.</translation>
    </message>
    <message>
        <source>Still there? Tap within a minute, or you are out.</source>
        <translation>Toujours là&#xa0;? Touchez l’écran d’ici une minute, ou vous serez hors course.</translation>
    </message>
    <message>
        <source>The last minute is running.</source>
        <translation>La dernière minute est lancée.</translation>
    </message>
    <message>
        <source>%1 is in the lead.</source>
        <translation>%1 est en tête.</translation>
    </message>
    <message>
        <source>You are in the lead.</source>
        <translation>Vous êtes en tête.</translation>
    </message>
    <message>
        <source>%1 finishes %2.</source>
        <translation>%1 finit %2.</translation>
    </message>
    <message>
        <source>You are %1, in %2!</source>
        <translation>Vous finissez %1, en %2&#xa0;!</translation>
    </message>
    <message>
        <source>The result comes when the others are done.</source>
        <translation>Le résultat viendra quand les autres auront fini.</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Progression</translation>
    </message>
    <message>
        <source>You won!</source>
        <translation>Vous avez gagné&#xa0;!</translation>
    </message>
    <message>
        <source>%1 won</source>
        <translation>%1 a gagné</translation>
    </message>
    <message>
        <source>First place is shared</source>
        <translation>Première place ex æquo</translation>
    </message>
    <message>
        <source>Race abandoned</source>
        <translation>Course interrompue</translation>
    </message>
    <message>
        <source>Finished in %1</source>
        <translation>Fini en %1</translation>
    </message>
    <message>
        <source>Ran out of time</source>
        <translation>Temps écoulé</translation>
    </message>
    <message>
        <source>Resigned at %1</source>
        <translation>Abandon à %1</translation>
    </message>
    <message>
        <source>Idle, out at %1</source>
        <translation>Inactif, hors course à %1</translation>
    </message>
    <message>
        <source>Disqualified: too fast</source>
        <translation>Disqualification&#xa0;: trop rapide</translation>
    </message>
    <message>
        <source>%1/%2 right</source>
        <translation>%1/%2 justes</translation>
    </message>
    <message>
        <source>Your rating: %1 (%2)</source>
        <translation>Votre Elo&#xa0;: %1 (%2)</translation>
    </message>
    <message>
        <source>Unrated, because the race was interrupted.</source>
        <translation>Non classée, car la course a été interrompue.</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>Revanche</translation>
    </message>
    <message>
        <source>Next race</source>
        <translation>Course suivante</translation>
    </message>
    <message>
        <source>New cup</source>
        <translation>Nouvelle coupe</translation>
    </message>
    <message>
        <source>Cup race %1 of %2</source>
        <translation>Coupe&#xa0;: course %1 sur %2</translation>
    </message>
    <message>
        <source>The cup after race %1 of %2</source>
        <translation>La coupe après la course %1 sur %2</translation>
    </message>
    <message>
        <source>The cup’s final standings</source>
        <translation>Classement final de la coupe</translation>
    </message>
    <message>
        <source>Points at this table</source>
        <translation>Points à cette table</translation>
    </message>
    <message>
        <source>%1 wins the cup!</source>
        <translation>%1 gagne la coupe&#xa0;!</translation>
    </message>
    <message>
        <source>%1 share the cup!</source>
        <translation>%1 se partagent la coupe&#xa0;!</translation>
    </message>
    <message>
        <source>This race started while you were away. You are in the next one.</source>
        <translation>Cette course a commencé en votre absence. Vous serez de la suivante.</translation>
    </message>
    <message>
        <source>The end of the cup</source>
        <translation>Fin de la coupe</translation>
    </message>
    <message>
        <source>The last race</source>
        <translation>La dernière course</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>Invité</translation>
    </message>
    <message>
        <source>Play here</source>
        <translation>Jouer ici</translation>
    </message>
    <message>
        <source>The table evens out the head starts after each race.</source>
        <translation>La table équilibre les avances après chaque course.</translation>
    </message>
    <message>
        <source>A head start gives extra digits. Everyone may finish, unless the host allows only one more minute. Nothing is rated.</source>
        <translation>Une avance donne des chiffres en plus. Chacun peut finir, sauf si l’hôte ne laisse plus qu’une minute. Rien n’est classé.</translation>
    </message>
    <message>
        <source>With equal points, the better place in the last race decides.</source>
        <translation>À égalité de points, la meilleure place dans la dernière course l’emporte.</translation>
    </message>
    <message>
        <source>You win the cup!</source>
        <translation>Vous gagnez la coupe&#xa0;!</translation>
    </message>
</context>
<context>
    <name>ninegrid::PauseCover</name>
    <message>
        <source>%1
challenges you!</source>
        <extracomment>%1 is a player&apos;s name. Keep a line break, since a name may be long.</extracomment>
        <translation>%1
vous défie&#xa0;!</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>En pause</translation>
    </message>
    <message>
        <source>The time to beat is %1.</source>
        <translation>Le temps à battre est de %1.</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Commencer</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Reprendre</translation>
    </message>
</context>
<context>
    <name>ninegrid::Places</name>
    <message>
        <source>R%1C%2</source>
        <extracomment>A cell&apos;s short name: R for row, C for column.</extracomment>
        <translation>L%1C%2</translation>
    </message>
    <message>
        <source>row %1, column %2</source>
        <translation>ligne %1, colonne %2</translation>
    </message>
    <message>
        <source>box %1</source>
        <extracomment>The names of rows, columns and boxes stand inside sentences, mostly after &quot;in&quot;.</extracomment>
        <translation>le bloc %1</translation>
    </message>
    <message>
        <source>row %1</source>
        <translation>la ligne %1</translation>
    </message>
    <message>
        <source>column %1</source>
        <translation>la colonne %1</translation>
    </message>
    <message>
        <source>rows %1</source>
        <extracomment>%1 is a list of numbers, such as &quot;2 and 5&quot;.</extracomment>
        <translation>les lignes %1</translation>
    </message>
    <message>
        <source>columns %1</source>
        <extracomment>%1 is a list of numbers, such as &quot;2 and 5&quot;.</extracomment>
        <translation>les colonnes %1</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <extracomment>Digits, then the cells that they are in: &quot;4 and 7 in R1C2&quot;.</extracomment>
        <translation>%1 en %2</translation>
    </message>
    <message>
        <source>%1; %2</source>
        <extracomment>Joins two lists: &quot;4 in R1C2; 7 in R1C5 and R1C6&quot;.</extracomment>
        <translation>%1&#xa0;; %2</translation>
    </message>
    <message>
        <source>, </source>
        <extracomment>Separates the items of a list.</extracomment>
        <translation>, </translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <extracomment>%1 is a list of digits, cells or lines, and %2 its last item.</extracomment>
        <translation>%1 et %2</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation>%1 ou %2</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <extracomment>Two whole sentences, one after the other.</extracomment>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>the region of %1</source>
        <extracomment>%1 is a cell&apos;s short name.</extracomment>
        <translation>la région de %1</translation>
    </message>
    <message>
        <source>the diagonal through %1</source>
        <translation>la diagonale passant par %1</translation>
    </message>
    <message>
        <source>the shaded area of %1</source>
        <translation>la zone teintée de %1</translation>
    </message>
    <message>
        <source>the %1 cage at %2</source>
        <extracomment>%1 is the cage&apos;s sum, and %2 a cell&apos;s short name.</extracomment>
        <translation>la cage de %1 en %2</translation>
    </message>
    <message>
        <source>the regions of %1</source>
        <extracomment>%1 lists cells, one of each region.</extracomment>
        <translation>les régions de %1</translation>
    </message>
    <message>
        <source>in %1</source>
        <extracomment>Read aloud for a cell. %1 is &quot;the 12 cage at R1C3&quot;, &quot;the region of R4C1&quot; or &quot;the diagonal through R1C1&quot;.</extracomment>
        <translation>dans %1</translation>
    </message>
</context>
<context>
    <name>ninegrid::PlayActions</name>
    <message>
        <source>Notes</source>
        <comment>key</comment>
        <translation>Notes</translation>
    </message>
    <message>
        <source>Write notes</source>
        <translation>Écrire des notes</translation>
    </message>
    <message>
        <source>Erase</source>
        <comment>key</comment>
        <translation>Effacer</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Effacer</translation>
    </message>
    <message>
        <source>Undo</source>
        <comment>key</comment>
        <extracomment>The labels under the icons have room for about nine letters.</extracomment>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Redo</source>
        <comment>key</comment>
        <translation>Rétablir</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Rétablir</translation>
    </message>
    <message>
        <source>Colour</source>
        <comment>key</comment>
        <translation>Couleur</translation>
    </message>
    <message>
        <source>Mark cells with colours</source>
        <translation>Colorer des cases</translation>
    </message>
    <message>
        <source>Check</source>
        <comment>key</comment>
        <translation>Vérifier</translation>
    </message>
    <message>
        <source>Check my digits</source>
        <translation>Vérifier mes chiffres</translation>
    </message>
    <message>
        <source>Hint</source>
        <comment>key</comment>
        <translation>Indice</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Indice</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>All notes</source>
        <comment>key</comment>
        <translation>Tout noter</translation>
    </message>
    <message>
        <source>Corner</source>
        <comment>key</comment>
        <translation>Coin</translation>
    </message>
    <message>
        <source>Write corner marks</source>
        <translation>Écrire des notes de coin</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>Outils</translation>
    </message>
    <message>
        <source>Live candidates</source>
        <translation>Candidats automatiques</translation>
    </message>
    <message>
        <source>Colour single notes</source>
        <translation>Colorer des notes</translation>
    </message>
    <message>
        <source>Show one digit’s notes</source>
        <translation>Montrer les notes d’un chiffre</translation>
    </message>
    <message>
        <source>Show cells with two notes</source>
        <translation>Montrer les cases à deux notes</translation>
    </message>
    <message>
        <source>Bookmark</source>
        <translation>Signet</translation>
    </message>
    <message>
        <source>Return to the bookmark</source>
        <translation>Revenir au signet</translation>
    </message>
    <message>
        <source>Finish the last singles</source>
        <translation>Placer les derniers singletons</translation>
    </message>
    <message>
        <source>Fill in all candidates as notes</source>
        <translation>Noter tous les candidats</translation>
    </message>
    <message>
        <source>Reveal the selected cell</source>
        <translation>Révéler la case sélectionnée</translation>
    </message>
    <message>
        <source>Give up and see the solution</source>
        <translation>Abandonner et voir la solution</translation>
    </message>
    <message>
        <source>List the steps available now</source>
        <translation>Lister les étapes possibles</translation>
    </message>
    <message>
        <source>Notes and colours</source>
        <translation>Notes et couleurs</translation>
    </message>
</context>
<context>
    <name>ninegrid::PlayArea</name>
    <message>
        <source>%1: on</source>
        <extracomment>Read aloud. %1 is a mode, such as &quot;Write notes&quot;.</extracomment>
        <translation>%1 : activé</translation>
    </message>
    <message>
        <source>%1: off</source>
        <translation>%1 : désactivé</translation>
    </message>
    <message>
        <source>A bold digit is given, and stays. Select an empty cell to write in.</source>
        <translation>Un chiffre en gras est donné et ne change pas. Sélectionnez une case vide pour y écrire.</translation>
    </message>
</context>
<context>
    <name>ninegrid::PlayTools</name>
    <message>
        <source>Live candidates are on.</source>
        <translation>Les candidats automatiques sont activés.</translation>
    </message>
    <message>
        <source>Live candidates are off.</source>
        <translation>Les candidats automatiques sont désactivés.</translation>
    </message>
    <message>
        <source>Bookmark set. R returns to it, and B removes it.</source>
        <translation>Signet posé. R y ramène, et B le retire.</translation>
    </message>
    <message>
        <source>Bookmark removed.</source>
        <translation>Signet retiré.</translation>
    </message>
    <message>
        <source>Press the digit whose notes you want to see.</source>
        <translation>Appuyez sur le chiffre dont vous voulez voir les notes.</translation>
    </message>
    <message>
        <source>A digit colours its note. Press it again for the next colour.</source>
        <translation>Un chiffre colore sa note. Rappuyez pour la couleur suivante.</translation>
    </message>
    <message>
        <source>Showing only cells with two notes.</source>
        <translation>Seules les cases à deux notes sont montrées.</translation>
    </message>
    <message>
        <source>Only singles are left.</source>
        <translation>Il ne reste que des singletons.</translation>
    </message>
    <message>
        <source>Finish</source>
        <extracomment>A button: write all the remaining digits.</extracomment>
        <translation>Terminer</translation>
    </message>
    <message numerus="yes">
        <source>Candidates were added to your own notes in %n cell(s).</source>
        <translation>
            <numerusform>Des candidats ont été ajoutés à vos notes dans %n case.</numerusform>
            <numerusform>Des candidats ont été ajoutés à vos notes dans %n cases.</numerusform>
        </translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Showing only cells with %1 and one other note. Press another digit to see it, or close this to write again.</source>
        <translation>Seules les cases avec le %1 et une autre note sont montrées. Appuyez sur un autre chiffre pour le voir, ou fermez ceci pour écrire de nouveau.</translation>
    </message>
    <message>
        <source>Showing only the notes of %1. Press another digit to see it, or close this to write again.</source>
        <translation>Seules les notes du %1 sont montrées. Appuyez sur un autre chiffre pour le voir, ou fermez ceci pour écrire de nouveau.</translation>
    </message>
</context>
<context>
    <name>ninegrid::Playback</name>
    <message>
        <source>Pause</source>
        <extracomment>Buttons that start and stop the replay.</extracomment>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Lecture</translation>
    </message>
</context>
<context>
    <name>ninegrid::Podium</name>
    <message>
        <source>%1 wins the cup!</source>
        <extracomment>%1 is a player&apos;s name, or in the second sentence a list of names.</extracomment>
        <translation>%1 gagne la coupe&#xa0;!</translation>
    </message>
    <message>
        <source>%1 share the cup!</source>
        <translation>%1 se partagent la coupe&#xa0;!</translation>
    </message>
    <message>
        <source>You win the cup!</source>
        <translation>Vous gagnez la coupe&#xa0;!</translation>
    </message>
</context>
<context>
    <name>ninegrid::PrintChoice</name>
    <message>
        <source>Symmetric givens</source>
        <translation>Chiffres symétriques</translation>
    </message>
    <message>
        <source>Givens only</source>
        <translation>Chiffres donnés seulement</translation>
    </message>
    <message>
        <source>What to print</source>
        <translation>À imprimer</translation>
    </message>
    <message>
        <source>Number of puzzles</source>
        <translation>Nombre de grilles</translation>
    </message>
    <message>
        <source>Variant</source>
        <translation>Variante</translation>
    </message>
    <message>
        <source>From puzzle %1 on, in the order of the list.</source>
        <extracomment>%1 is a puzzle&apos;s number in a collection.</extracomment>
        <translation>À partir de la grille %1, dans l’ordre de la liste.</translation>
    </message>
    <message>
        <source>The current game</source>
        <translation>La partie actuelle</translation>
    </message>
    <message>
        <source>New puzzles: %1</source>
        <extracomment>%1 is a level, such as Easy.</extracomment>
        <translation>Nouvelles grilles&#xa0;: %1</translation>
    </message>
    <message>
        <source>New puzzles: all levels</source>
        <translation>Nouvelles grilles&#xa0;: mixtes</translation>
    </message>
    <message>
        <source>The open collection</source>
        <translation>La collection ouverte</translation>
    </message>
</context>
<context>
    <name>ninegrid::PrintPage</name>
    <message>
        <source>Print</source>
        <translation>Imprimer</translation>
    </message>
    <message>
        <source>Puzzles on a page</source>
        <translation>Grilles par page</translation>
    </message>
    <message>
        <source>Paper</source>
        <extracomment>Letter is the American paper size.</extracomment>
        <translation>Papier</translation>
    </message>
    <message>
        <source>Letter</source>
        <translation>Lettre US</translation>
    </message>
    <message>
        <source>Add solutions</source>
        <translation>Avec les solutions</translation>
    </message>
    <message>
        <source>Save PDF…</source>
        <translation>Enregistrer en PDF…</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>Imprimer…</translation>
    </message>
    <message numerus="yes">
        <source>%n page(s)</source>
        <translation>
            <numerusform>%n page</numerusform>
            <numerusform>%n pages</numerusform>
        </translation>
    </message>
    <message>
        <source>Printing failed. Check the printer, or save a PDF instead.</source>
        <translation>L’impression a échoué. Vérifiez l’imprimante, ou enregistrez un PDF.</translation>
    </message>
    <message>
        <source>Sent to the printer.</source>
        <translation>Envoyé à l’imprimante.</translation>
    </message>
    <message>
        <source>Making puzzles: %1%</source>
        <extracomment>%1 is a percentage.</extracomment>
        <translation>Création : %1 %</translation>
    </message>
    <message>
        <source>The clock runs while the preview shows your game.</source>
        <translation>Le chrono tourne tant que l’aperçu montre votre partie.</translation>
    </message>
    <message>
        <source>The preview hides the digits of an unfinished game, because its clock is stopped. The print will have them.</source>
        <translation>L’aperçu masque les chiffres d’une partie en cours, car son chrono est arrêté. Ils seront bien imprimés.</translation>
    </message>
</context>
<context>
    <name>ninegrid::ProgressChart</name>
    <message>
        <source>Right cells over time</source>
        <translation>Cases justes au fil du temps</translation>
    </message>
</context>
<context>
    <name>ninegrid::ProgressPages</name>
    <message>
        <source>This puzzle is among your unfinished games. Finish or delete that game first.</source>
        <translation>Cette grille est parmi vos parties en cours. Finissez ou supprimez d’abord cette partie.</translation>
    </message>
    <message>
        <source>The moves of this game were not kept, so it has no review.</source>
        <translation>Les coups de cette partie n’ont pas été gardés, elle n’a donc pas de bilan.</translation>
    </message>
    <message>
        <source>The file with this game&apos;s moves is missing or damaged, so the game has no review.</source>
        <translation>Le fichier des coups de cette partie est absent ou endommagé&#xa0;: elle n’a donc pas de bilan.</translation>
    </message>
</context>
<context>
    <name>ninegrid::ProgressStrip</name>
    <message>
        <source>Progress</source>
        <translation>Progression</translation>
    </message>
    <message>
        <source>Finished %1</source>
        <extracomment>States of a seat in the strip under the board, with room for about 18 letters. %1 is a time.</extracomment>
        <translation>Fini en %1</translation>
    </message>
    <message>
        <source>Disqualified</source>
        <translation>Disqualification</translation>
    </message>
    <message>
        <source>Left</source>
        <extracomment>The player has left the table.</extracomment>
        <translation>A quitté la table</translation>
    </message>
    <message>
        <source>Resigned</source>
        <translation>Abandon</translation>
    </message>
    <message>
        <source>Out: idle</source>
        <extracomment>The player is out of the race for giving no input.</extracomment>
        <translation>Hors course&#xa0;: inactif</translation>
    </message>
    <message>
        <source>Connection lost</source>
        <translation>Connexion perdue</translation>
    </message>
</context>
<context>
    <name>ninegrid::PuzzleCommands</name>
    <message>
        <source>There is nothing to paste. Copy a puzzle or its link first.</source>
        <translation>Rien à coller. Copiez d’abord une grille ou son lien.</translation>
    </message>
    <message>
        <source>The grid is already full.</source>
        <translation>La grille est déjà pleine.</translation>
    </message>
    <message>
        <source>The link is copied.</source>
        <translation>Le lien est copié.</translation>
    </message>
    <message>
        <source>The puzzle is copied.</source>
        <translation>La grille est copiée.</translation>
    </message>
    <message>
        <source>The ghost in the link is damaged, so the puzzle opens without it. Copy the whole link again.</source>
        <translation>Le fantôme du lien est abîmé, la grille s’ouvre donc sans lui. Recopiez le lien en entier.</translation>
    </message>
    <message>
        <source>The ghost in the link needs a newer Ninegrid, so the puzzle opens without it.</source>
        <translation>Le fantôme du lien demande un Ninegrid plus récent, la grille s’ouvre donc sans lui.</translation>
    </message>
    <message>
        <source>The link is copied. It opens in any web browser.</source>
        <translation>Le lien est copié. Il s’ouvre dans tout navigateur.</translation>
    </message>
    <message>
        <source>The position is copied.</source>
        <translation>La position est copiée.</translation>
    </message>
</context>
<context>
    <name>ninegrid::PuzzleOpener</name>
    <message>
        <source>Open one file at a time.</source>
        <translation>Ouvrez un seul fichier à la fois.</translation>
    </message>
    <message>
        <source>%1 was not opened. %2</source>
        <extracomment>%1 is a file&apos;s name, and %2 a sentence that says why.</extracomment>
        <translation>%1 n’a pas été ouvert. %2</translation>
    </message>
    <message>
        <source>Looking for puzzles…</source>
        <extracomment>%1 is a file&apos;s name.</extracomment>
        <translation>Recherche de grilles…</translation>
    </message>
    <message>
        <source>Reading %1…</source>
        <translation>Lecture de %1…</translation>
    </message>
    <message>
        <source>Nothing was opened. %1</source>
        <extracomment>%1 is a sentence that says why.</extracomment>
        <translation>Rien n’a été ouvert. %1</translation>
    </message>
</context>
<context>
    <name>ninegrid::PuzzleSaver</name>
    <message>
        <source>Givens only</source>
        <translation>Chiffres donnés seulement</translation>
    </message>
    <message>
        <source>Links, givens only</source>
        <translation>Liens, chiffres donnés seulement</translation>
    </message>
    <message>
        <source>Nothing was saved: each puzzle seems to have a rule that Ninegrid cannot read.</source>
        <translation>Rien n’a été enregistré&#xa0;: chaque grille semble avoir une règle que Ninegrid ne sait pas lire.</translation>
    </message>
    <message>
        <source>Nothing was saved: Solo cannot hold this puzzle&apos;s rules. Save it as a link instead.</source>
        <translation>Rien n’a été enregistré&#xa0;: Solo ne peut pas représenter les règles de cette grille. Enregistrez-la plutôt sous forme de lien.</translation>
    </message>
</context>
<context>
    <name>ninegrid::RaceNews</name>
    <message>
        <source>One minute to go!</source>
        <translation>Plus qu’une minute !</translation>
    </message>
    <message>
        <source>%1 finishes %2.</source>
        <translation>%1 finit %2.</translation>
    </message>
    <message>
        <source>%1 is out of the race.</source>
        <extracomment>%1 is the name of a player who has resigned, gone idle or been disqualified.</extracomment>
        <translation>%1 est hors course.</translation>
    </message>
    <message>
        <source>You take the lead!</source>
        <extracomment>%1 is a player&apos;s name.</extracomment>
        <translation>Vous prenez la tête !</translation>
    </message>
    <message>
        <source>%1 takes the lead.</source>
        <translation>%1 prend la tête.</translation>
    </message>
    <message>
        <source>The host is back.</source>
        <translation>L’hôte est de retour.</translation>
    </message>
    <message>
        <source>Less than a minute to go!</source>
        <translation>Moins d’une minute&#xa0;!</translation>
    </message>
    <message>
        <source>The last minute is running.</source>
        <translation>La dernière minute est lancée.</translation>
    </message>
    <message>
        <source>You finish %1.</source>
        <extracomment>In the first sentence %1 is a place such as &quot;1st&quot;. In the second it is a player&apos;s name, and %2 the place.</extracomment>
        <translation>Vous finissez %1.</translation>
    </message>
</context>
<context>
    <name>ninegrid::RacePage</name>
    <message>
        <source>You have used up the moves that one race allows.</source>
        <translation>Vous avez épuisé les coups permis dans une course.</translation>
    </message>
    <message>
        <source>Refused: it clashes with row %1, column %2.</source>
        <translation>Refusé&#xa0;: conflit en ligne %1, colonne %2.</translation>
    </message>
    <message>
        <source>Give up this race?</source>
        <translation>Abandonner cette course&#xa0;?</translation>
    </message>
    <message>
        <source>Yes, resign</source>
        <translation>Oui, abandonner</translation>
    </message>
    <message>
        <source>Go!</source>
        <translation>Partez&#xa0;!</translation>
    </message>
    <message>
        <source>Not ready</source>
        <translation>Pas prêt</translation>
    </message>
    <message>
        <source>Resign</source>
        <translation>Abandonner</translation>
    </message>
    <message>
        <source>Still there? Press a key or click within a minute, or you are out.</source>
        <translation>Toujours là&#xa0;? Appuyez sur une touche ou cliquez d’ici une minute pour rester en course.</translation>
    </message>
    <message>
        <source>Reconnecting… Play on: your moves will be sent.</source>
        <translation>Reconnexion… Continuez&#xa0;: vos coups seront envoyés.</translation>
    </message>
    <message>
        <source>Finish solo</source>
        <translation>Finir en solo</translation>
    </message>
    <message>
        <source>Last minute</source>
        <extracomment>%1 is the longest that a race may last: 15:00.</extracomment>
        <translation>Dernière minute</translation>
    </message>
    <message>
        <source>Limit %1</source>
        <translation>Limite %1</translation>
    </message>
    <message>
        <source>no connection</source>
        <translation>hors connexion</translation>
    </message>
    <message>
        <source>unrated</source>
        <translation>non classée</translation>
    </message>
    <message>
        <source>A digit that clashes is refused. If you are stuck, something you wrote earlier is wrong.</source>
        <translation>Un chiffre en conflit est refusé. Si vous êtes bloqué, un chiffre écrit plus tôt est faux.</translation>
    </message>
    <message numerus="yes">
        <source>%n watching</source>
        <translation>
            <numerusform>%n regarde</numerusform>
            <numerusform>%n regardent</numerusform>
        </translation>
    </message>
    <message>
        <source>Refused: it does not fit the cage’s sum.</source>
        <translation>Refusé&#xa0;: le chiffre ne convient pas à la somme de la cage.</translation>
    </message>
    <message>
        <source>interrupted</source>
        <translation>interrompue</translation>
    </message>
    <message>
        <source>The digit in %1 is wrong. Erase it first.</source>
        <extracomment>%1 is a cell: &quot;row 3, column 5&quot;.</extracomment>
        <translation>Le chiffre en %1 est faux. Effacez-le d’abord.</translation>
    </message>
    <message>
        <source>Try %1 next.</source>
        <translation>Essayez maintenant la case en %1.</translation>
    </message>
    <message>
        <source>That digit is wrong.</source>
        <translation>Ce chiffre est faux.</translation>
    </message>
</context>
<context>
    <name>ninegrid::RaceView</name>
    <message>
        <source>Leave this table before you join another.</source>
        <translation>Quittez cette table avant d’en rejoindre une autre.</translation>
    </message>
    <message>
        <source>Joining %1…</source>
        <translation>Connexion à %1…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Race: %1</source>
        <translation>Course&#xa0;: %1</translation>
    </message>
    <message>
        <source>Race</source>
        <extracomment>The window&apos;s title. %1 is a level.</extracomment>
        <translation>Course</translation>
    </message>
    <message>
        <source>Your race is back. The clock has run on.</source>
        <translation>Votre course est de retour. Le chrono a continué.</translation>
    </message>
    <message>
        <source>Your table is open again.</source>
        <translation>Votre table est rouverte.</translation>
    </message>
</context>
<context>
    <name>ninegrid::RaceWords</name>
    <message>
        <source>%1 (you)</source>
        <extracomment>%1 is the player&apos;s own name, in a list of seats.</extracomment>
        <translation>%1 (vous)</translation>
    </message>
    <message>
        <source>Beginner</source>
        <extracomment>The four strengths of a bot, on buttons with room for about ten letters.</extracomment>
        <translation>Débutant</translation>
    </message>
    <message>
        <source>Casual</source>
        <translation>Amateur</translation>
    </message>
    <message>
        <source>Skilled</source>
        <translation>Confirmé</translation>
    </message>
    <message>
        <source>Master</source>
        <translation>Maître</translation>
    </message>
    <message>
        <source>%1 bot</source>
        <extracomment>The name of a computer player. %1 is its strength, such as &quot;Master&quot;.</extracomment>
        <translation>Bot %1</translation>
    </message>
    <message>
        <source>1st</source>
        <extracomment>Places in a race, in at most four characters.</extracomment>
        <translation>1er</translation>
    </message>
    <message>
        <source>2nd</source>
        <translation>2e</translation>
    </message>
    <message>
        <source>3rd</source>
        <translation>3e</translation>
    </message>
    <message>
        <source>4th</source>
        <translation>4e</translation>
    </message>
    <message>
        <source>Rating %1</source>
        <extracomment>A player&apos;s Elo rating.</extracomment>
        <translation>Elo %1</translation>
    </message>
    <message numerus="yes">
        <source>%n right</source>
        <extracomment>How many of the 81 squares hold the right digit.</extracomment>
        <translation>
            <numerusform>%n juste</numerusform>
            <numerusform>%n justes</numerusform>
        </translation>
    </message>
    <message>
        <source>Ran out of time</source>
        <translation>Temps écoulé</translation>
    </message>
    <message>
        <source>Finished in %1</source>
        <translation>Fini en %1</translation>
    </message>
    <message>
        <source>Resigned at %1</source>
        <extracomment>%1 is a time on the race clock.</extracomment>
        <translation>Abandon à %1</translation>
    </message>
    <message>
        <source>Idle, out at %1</source>
        <extracomment>The player gave no input for five minutes. %1 is a time on the race clock.</extracomment>
        <translation>Inactif, hors course à %1</translation>
    </message>
    <message>
        <source>Disqualified: too fast</source>
        <translation>Disqualification&#xa0;: trop rapide</translation>
    </message>
    <message>
        <source>Race abandoned</source>
        <translation>Course interrompue</translation>
    </message>
    <message>
        <source>Nobody won</source>
        <translation>Personne n’a gagné</translation>
    </message>
    <message>
        <source>First place is shared</source>
        <translation>Première place ex æquo</translation>
    </message>
    <message>
        <source>You won!</source>
        <extracomment>%1 is a player&apos;s name.</extracomment>
        <translation>Vous avez gagné&#xa0;!</translation>
    </message>
    <message>
        <source>%1 won</source>
        <translation>%1 a gagné</translation>
    </message>
    <message>
        <source>Race records</source>
        <translation>Enregistrements de course</translation>
    </message>
    <message>
        <source>%1/%2 right</source>
        <extracomment>%1 of the %2 squares that a player had to fill hold the right digit.</extracomment>
        <translation>%1/%2 justes</translation>
    </message>
    <message>
        <source>head start %1</source>
        <extracomment>%1 is a number of extra givens.</extracomment>
        <translation>avance %1</translation>
    </message>
    <message>
        <source>Friendly</source>
        <extracomment>A kind of table, with head starts and no rating.</extracomment>
        <translation>Amicale</translation>
    </message>
    <message>
        <source>about %1</source>
        <extracomment>%1 is the time that a bot typically needs, such as 4:30.</extracomment>
        <translation>environ %1</translation>
    </message>
    <message>
        <source>Player</source>
        <extracomment>The name of a player who has not chosen one.</extracomment>
        <translation>Joueur</translation>
    </message>
    <message>
        <source>helping hand</source>
        <extracomment>Help for a young player: wrong digits are marked, and Hint points at a cell.</extracomment>
        <translation>coup de pouce</translation>
    </message>
    <message>
        <source>%1 has sat down, so everyone confirms again.</source>
        <extracomment>In these sentences %1 is a player&apos;s name.</extracomment>
        <translation>%1 a pris place, donc chacun confirme de nouveau.</translation>
    </message>
    <message>
        <source>%1 has left, so everyone confirms again.</source>
        <translation>%1 a quitté la table, donc chacun confirme de nouveau.</translation>
    </message>
    <message>
        <source>%1 has a new name, so everyone confirms again.</source>
        <translation>%1 a changé de nom, donc chacun confirme de nouveau.</translation>
    </message>
    <message>
        <source>%1 has another head start, so everyone confirms again.</source>
        <translation>%1 a une autre avance, donc chacun confirme de nouveau.</translation>
    </message>
    <message>
        <source>The helping hand has changed for %1, so everyone confirms again.</source>
        <translation>Le coup de pouce a changé pour %1, donc chacun confirme de nouveau.</translation>
    </message>
    <message>
        <source>The host has changed the next race, so everyone confirms again.</source>
        <translation>L’hôte a modifié la prochaine course, donc chacun confirme de nouveau.</translation>
    </message>
    <message>
        <source>The host was away for a while, so everyone confirms again.</source>
        <translation>L’hôte a été absent un moment, donc chacun confirme de nouveau.</translation>
    </message>
    <message>
        <source>Cup race %1 of %2</source>
        <extracomment>A cup is three or five races whose points add up.</extracomment>
        <translation>Coupe&#xa0;: course %1 sur %2</translation>
    </message>
</context>
<context>
    <name>ninegrid::RatingChart</name>
    <message>
        <source>Course of your rating</source>
        <translation>Évolution de votre Elo</translation>
    </message>
    <message>
        <source>From %1 to %2; lowest %3, highest %4</source>
        <extracomment>All four are ratings.</extracomment>
        <translation>De %1 à %2 ; minimum %3, maximum %4</translation>
    </message>
</context>
<context>
    <name>ninegrid::ReadWords</name>
    <message>
        <source>The file cannot be read: %1.</source>
        <extracomment>%1 is the system&apos;s reason, such as &quot;Permission denied&quot;.</extracomment>
        <translation>Impossible de lire le fichier&#xa0;: %1.</translation>
    </message>
    <message>
        <source>The file is larger than %1 MiB. Split it into smaller ones.</source>
        <translation>Le fichier dépasse %1 Mio. Divisez-le en fichiers plus petits.</translation>
    </message>
    <message>
        <source>The file holds more than a million grids. Split it into smaller ones.</source>
        <translation>Le fichier contient plus d’un million de grilles. Divisez-le en fichiers plus petits.</translation>
    </message>
    <message>
        <source>This is not a text file. Save the puzzle as plain text or CSV.</source>
        <translation>Ce n’est pas un fichier texte. Enregistrez la grille en texte brut ou en CSV.</translation>
    </message>
    <message>
        <source>No puzzle found. Use 81 cells on a line, nine rows of nine, or a puzzle link.</source>
        <translation>Aucune grille trouvée. Utilisez 81 cases sur une ligne, neuf lignes de neuf, ou un lien de grille.</translation>
    </message>
    <message numerus="yes">
        <source>The grid has %n cell(s), not 81.</source>
        <translation>
            <numerusform>La grille a %n case au lieu de 81.</numerusform>
            <numerusform>La grille a %n cases au lieu de 81.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The grid has %n row(s), not 9.</source>
        <translation>
            <numerusform>La grille a %n ligne au lieu de 9.</numerusform>
            <numerusform>La grille a %n lignes au lieu de 9.</numerusform>
        </translation>
    </message>
    <message>
        <source>It is unclear which empty rows belong to the grid. Write 0 in its blank cells.</source>
        <translation>On ne sait pas quelles lignes vides font partie de la grille. Écrivez 0 dans ses cases vides.</translation>
    </message>
    <message>
        <source>Row %1, column %2 holds “%3”, which is neither a digit nor this grid&apos;s blank.</source>
        <translation>La case en ligne %1, colonne %2 contient «&#xa0;%3&#xa0;», qui n’est ni un chiffre ni le signe des cases vides de cette grille.</translation>
    </message>
    <message>
        <source>Row %1, column %2 holds more than one digit.</source>
        <translation>La case en ligne %1, colonne %2 contient plusieurs chiffres.</translation>
    </message>
    <message>
        <source>The saved game changes the given in row %1, column %2.</source>
        <translation>La partie enregistrée modifie le chiffre donné en ligne %1, colonne %2.</translation>
    </message>
    <message>
        <source>The link holds no grid. Copy the whole link again.</source>
        <translation>Le lien ne contient pas de grille. Recopiez-le en entier.</translation>
    </message>
    <message>
        <source>This is a random seed of Solo. Copy the game id from Game &gt; Specific instead.</source>
        <extracomment>Solo is a program; &quot;Specific&quot; is in its Game menu, and is not translated there.</extracomment>
        <translation>Ceci est une graine aléatoire de Solo. Copiez plutôt l’identifiant de partie depuis Game &gt; Specific.</translation>
    </message>
    <message>
        <source>The %1 data is damaged or cut short.</source>
        <extracomment>%1 names a program, such as KSudoku.</extracomment>
        <translation>Les données %1 sont endommagées ou tronquées.</translation>
    </message>
    <message>
        <source>This comes from a newer %1 than Ninegrid can read.</source>
        <extracomment>%1 names a program, such as OpenSudoku.</extracomment>
        <translation>Ceci provient d’une version de %1 trop récente pour Ninegrid.</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <extracomment>%1 is the number of a line in a file, and %2 a sentence that says what is wrong there.</extracomment>
        <translation>Ligne %1 du fichier&#xa0;: %2</translation>
    </message>
    <message>
        <source>The packed form of this grid is damaged or cut short. Copy all of it again.</source>
        <translation>La forme compacte de cette grille est abîmée ou tronquée. Recopiez-la en entier.</translation>
    </message>
    <message>
        <source>Reading was cancelled.</source>
        <translation>La lecture a été annulée.</translation>
    </message>
    <message>
        <source>This looks like a puzzle, but its form cannot be read. Use 81 cells on a line, or nine rows of nine.</source>
        <translation>Cela ressemble à une grille, mais sa forme est illisible. Utilisez 81 cases sur une ligne, ou neuf lignes de neuf.</translation>
    </message>
    <message>
        <source>The file holds more than %L1 puzzles with other rules or sizes. Split it into smaller ones.</source>
        <translation>Le fichier contient plus de %L1 grilles aux règles ou aux tailles différentes. Divisez-le en fichiers plus petits.</translation>
    </message>
    <message>
        <source>This puzzle has other rules (%1), so it cannot be opened.</source>
        <extracomment>%1 names a kind of Sudoku, such as Samurai, or lists its rules, such as &quot;arrows, thermometers&quot;.</extracomment>
        <translation>Cette grille suit d’autres règles (%1) et ne peut donc pas être ouverte.</translation>
    </message>
    <message>
        <source>The link holds far more data than a Sudoku needs.</source>
        <translation>Le lien contient bien plus de données qu’il n’en faut à un sudoku.</translation>
    </message>
    <message>
        <source>A region or cage is empty, or reaches outside the grid.</source>
        <translation>Une région ou une cage est vide, ou sort de la grille.</translation>
    </message>
    <message numerus="yes">
        <source>The region at row %1, column %2 has %n cell(s), and needs one for each digit.</source>
        <translation>
            <numerusform>La région en ligne %1, colonne %2 a %n case, alors qu’il en faut une par chiffre.</numerusform>
            <numerusform>La région en ligne %1, colonne %2 a %n cases, alors qu’il en faut une par chiffre.</numerusform>
        </translation>
    </message>
    <message>
        <source>The regions overlap or leave a gap at row %1, column %2.</source>
        <translation>Les régions se chevauchent ou laissent un vide en ligne %1, colonne %2.</translation>
    </message>
    <message>
        <source>The region at row %1, column %2 is not in one piece.</source>
        <translation>La région en ligne %1, colonne %2 n’est pas d’un seul tenant.</translation>
    </message>
    <message>
        <source>The puzzle has %1 extra regions and diagonals; at most %2 can be played.</source>
        <translation>La grille a %1 régions supplémentaires et diagonales&#xa0;; %2 au plus sont jouables.</translation>
    </message>
    <message>
        <source>Two cages overlap at row %1, column %2.</source>
        <translation>Deux cages se chevauchent en ligne %1, colonne %2.</translation>
    </message>
    <message>
        <source>The cage at row %1, column %2 has more cells than there are digits.</source>
        <translation>La cage en ligne %1, colonne %2 a plus de cases qu’il n’y a de chiffres.</translation>
    </message>
    <message>
        <source>The cage at row %1, column %2 cannot add up to %3.</source>
        <translation>La cage en ligne %1, colonne %2 ne peut pas totaliser %3.</translation>
    </message>
    <message>
        <source>The cages add up to %1, which is not the sum of a full grid.</source>
        <translation>Les cages totalisent %1, ce qui n’est pas la somme d’une grille pleine.</translation>
    </message>
    <message>
        <source>This game was saved by a newer Ninegrid. Update Ninegrid to open it.</source>
        <translation>Cette partie a été enregistrée par un Ninegrid plus récent. Mettez Ninegrid à jour pour l’ouvrir.</translation>
    </message>
    <message numerus="yes">
        <source>In this grid, row %1 has %n cell(s), not %2.</source>
        <translation>
            <numerusform>Dans cette grille, la ligne %1 a %n case au lieu de %2.</numerusform>
            <numerusform>Dans cette grille, la ligne %1 a %n cases au lieu de %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>The grid is not 4 by 4, 6 by 6 or 9 by 9: it is %1 by %2.</source>
        <translation>Cette grille ne fait ni 4 sur 4, ni 6 sur 6, ni 9 sur 9, mais %1 sur %2.</translation>
    </message>
    <message>
        <source>Row %1, column %2 holds a digit too high for a grid of %3 by %3. If this is a piece of a larger grid, copy all of it.</source>
        <translation>La ligne %1, colonne %2 contient un chiffre trop grand pour une grille de %3 sur %3. Si c’est un morceau d’une grille plus grande, copiez-la en entier.</translation>
    </message>
    <message>
        <source>These are the regions of a jigsaw, without its givens. Write the givens first, and the regions after them.</source>
        <translation>Ce sont les régions d’un sudoku irrégulier, sans ses chiffres donnés. Écrivez d’abord les chiffres donnés, puis les régions.</translation>
    </message>
    <message numerus="yes">
        <source>The jigsaw&apos;s regions are given for %n cell(s), not %1.</source>
        <translation>
            <numerusform>Les régions sont indiquées pour %n case au lieu de %1.</numerusform>
            <numerusform>Les régions sont indiquées pour %n cases au lieu de %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>The link names its jigsaw&apos;s regions only by a number that SudokuWiki knows. Write out the givens, and after them a region&apos;s number for each cell.</source>
        <translation>Le lien ne désigne ses régions que par un numéro connu de SudokuWiki. Écrivez les chiffres donnés, puis le numéro de région de chaque case.</translation>
    </message>
    <message>
        <source>This is SudokuWiki&apos;s packed code for a puzzle with further rules, which Ninegrid cannot read. Use a link that writes the puzzle out in digits.</source>
        <translation>C’est le code compact de SudokuWiki pour une grille à règles supplémentaires, que Ninegrid ne sait pas lire. Utilisez un lien qui écrit la grille en chiffres.</translation>
    </message>
    <message>
        <source>This is HoDoKu&apos;s own kind of file. Open it in HoDoKu, copy the puzzle there, and paste it here.</source>
        <translation>C’est un fichier propre à HoDoKu. Ouvrez-le dans HoDoKu, copiez-y la grille et collez-la ici.</translation>
    </message>
    <message>
        <source>This puzzle seems to have a rule that Ninegrid cannot read, such as one told only in words or a drawing. It does not fit the rules that Ninegrid can read.</source>
        <translation>Cette grille semble avoir une règle que Ninegrid ne sait pas lire, par exemple donnée seulement en mots ou par un dessin. Elle ne respecte pas les règles lisibles.</translation>
    </message>
    <message>
        <source>This puzzle seems to have a rule that Ninegrid cannot read: its setter&apos;s solution does not fit the rules that it can read.</source>
        <translation>Cette grille semble avoir une règle que Ninegrid ne sait pas lire&#xa0;: la solution de son auteur ne respecte pas les règles lisibles.</translation>
    </message>
    <message>
        <source>This is a jigsaw, but this row does not have one given or blank, and one region, for each cell. Check the row, or write the regions below the givens.</source>
        <translation>C’est un sudoku irrégulier, mais cette ligne n’a pas, pour chaque case, un chiffre donné ou un vide, et une région. Vérifiez la ligne, ou écrivez les régions sous les chiffres donnés.</translation>
    </message>
    <message>
        <source>This seems to be a killer whose cages are written as a map of letters or numbers, or as lists of cells. Ninegrid cannot read that form. Use a link to the puzzle instead.</source>
        <translation>Il semble s’agir d’un killer dont les cages sont écrites sous forme de carte de lettres ou de nombres, ou de listes de cases. Ninegrid ne sait pas lire cette forme. Utilisez plutôt un lien vers la grille.</translation>
    </message>
    <message>
        <source>This puzzle seems to have a rule that Ninegrid cannot read (%1). It could be played as drawn if its link held the setter&apos;s solution.</source>
        <extracomment>%1 lists rules, such as &quot;sandwich sums, X-sums&quot;.</extracomment>
        <translation>Cette grille semble avoir une règle que Ninegrid ne sait pas lire (%1). Elle pourrait se jouer telle quelle si son lien contenait la solution de l’auteur.</translation>
    </message>
    <message>
        <source>The cage at row %1, column %2 has no sum, which this form needs for every cage.</source>
        <translation>La cage en ligne %1, colonne %2 n’a pas de somme, or ce format en exige une pour chaque cage.</translation>
    </message>
    <message>
        <source>The puzzle&apos;s drawings or texts are too large. Ninegrid shows up to %L1 drawings with %L2 points, within %3 cells of the grid, and %L4 characters of text.</source>
        <extracomment>Each placeholder is a number.</extracomment>
        <translation>Les dessins ou les textes de la grille sont trop grands. Ninegrid affiche jusqu’à %L1 dessins totalisant %L2 points, à %3 cases au plus de la grille, et %L4 caractères de texte.</translation>
    </message>
    <message>
        <source>The puzzle has %1 clues; at most %2 can be played.</source>
        <translation>La grille a %1 contraintes&#xa0;; on ne peut jouer qu’avec %2 au plus.</translation>
    </message>
    <message>
        <source>The clue at row %1, column %2 does not fit its rule.</source>
        <translation>La contrainte en ligne %1, colonne %2 n’est pas conforme à sa règle.</translation>
    </message>
    <message>
        <source>The link holds no grid, only an id. Open it in a browser and share or export the puzzle from there as a full link, or ask its setter for one. For a classic puzzle, its 81 digits will do.</source>
        <translation>Le lien ne contient pas de grille, seulement un identifiant. Ouvrez-le dans un navigateur, puis partagez ou exportez la grille en lien complet, ou demandez ce lien à son auteur. Pour une grille classique, ses 81 chiffres suffisent.</translation>
    </message>
    <message>
        <source>This puzzle seems to have a rule that Ninegrid cannot read, such as one told only in words or a drawing. The rules that it can read are not enough to solve it. You can still play it where it was published.</source>
        <translation>Cette grille semble avoir une règle que Ninegrid ne sait pas lire, par exemple donnée seulement en mots ou par un dessin. Les règles lisibles ne suffisent pas à la résoudre. Vous pouvez toujours y jouer là où elle a été publiée.</translation>
    </message>
</context>
<context>
    <name>ninegrid::ReadyBar</name>
    <message>
        <source>Not ready</source>
        <translation>Pas prêt</translation>
    </message>
    <message>
        <source>Reconnecting to the host…</source>
        <translation>Reconnexion à l’hôte…</translation>
    </message>
    <message>
        <source>Waiting for another player</source>
        <translation>En attente d’un autre joueur</translation>
    </message>
    <message>
        <source>Everyone else is ready</source>
        <translation>Tous les autres sont prêts</translation>
    </message>
    <message>
        <source>Waiting for %1</source>
        <extracomment>%1 is one name or a list of names.</extracomment>
        <translation>On attend %1</translation>
    </message>
    <message>
        <source>Only watch</source>
        <translation>Juste regarder</translation>
    </message>
    <message>
        <source>Take a seat</source>
        <translation>Prendre place</translation>
    </message>
    <message>
        <source>You are watching</source>
        <translation>Vous regardez</translation>
    </message>
    <message>
        <source>You get the next free seat</source>
        <translation>La prochaine place libre est pour vous</translation>
    </message>
    <message numerus="yes">
        <source>Waiting for a seat, with %n ahead of you</source>
        <translation>
            <numerusform>En attente d’une place, %n devant vous</numerusform>
            <numerusform>En attente d’une place, %n devant vous</numerusform>
        </translation>
    </message>
    <message>
        <source>Next race: %1</source>
        <extracomment>%1 is a level, and perhaps a variant, &quot;Friendly&quot; and the race&apos;s number in a cup.</extracomment>
        <translation>Prochaine course : %1</translation>
    </message>
    <message>
        <source>The host has been asked to give you your seat back</source>
        <translation>L’hôte a reçu votre demande de reprendre votre place</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <extracomment>%1 is a player&apos;s name, and %2 their head start and helping hand.</extracomment>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>%1 (away)</source>
        <extracomment>%1 is the name of a player who has lost their connection.</extracomment>
        <translation>%1 (hors ligne)</translation>
    </message>
    <message>
        <source>This race started while you were away. You are in the next one.</source>
        <translation>Cette course a commencé en votre absence. Vous serez de la suivante.</translation>
    </message>
    <message>
        <source>In half a minute the race starts without those who are away.</source>
        <translation>Dans trente secondes, la course commence sans les absents.</translation>
    </message>
    <message>
        <source>Change</source>
        <extracomment>A button beside Rematch: the host goes back to the table, to choose the level and the seats.</extracomment>
        <translation>Modifier</translation>
    </message>
</context>
<context>
    <name>ninegrid::ReplayBoards</name>
    <message numerus="yes">
        <source>%n wrong</source>
        <extracomment>How many squares hold a wrong digit.</extracomment>
        <translation>
            <numerusform>%n fausse</numerusform>
            <numerusform>%n fausses</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ninegrid::ReplayPage</name>
    <message>
        <source>Replay</source>
        <translation>Revoir</translation>
    </message>
    <message>
        <source>Next mistake</source>
        <translation>Erreur suivante</translation>
    </message>
    <message>
        <source>Wrong digits are marked. A yellow cell held one earlier.</source>
        <translation>Les chiffres faux sont marqués. Une case jaune en a contenu un.</translation>
    </message>
    <message>
        <source>Moment of the race</source>
        <translation>Moment de la course</translation>
    </message>
</context>
<context>
    <name>ninegrid::ResultPage</name>
    <message>
        <source>Replay</source>
        <translation>Revoir</translation>
    </message>
    <message>
        <source>Save record…</source>
        <translation>Enregistrer…</translation>
    </message>
    <message>
        <source>Finish solo</source>
        <translation>Finir en solo</translation>
    </message>
    <message numerus="yes">
        <source>%n mistake(s)</source>
        <translation>
            <numerusform>%n erreur</numerusform>
            <numerusform>%n erreurs</numerusform>
        </translation>
    </message>
    <message>
        <source>Unrated, because nobody raced to the end.</source>
        <translation>Non classée, car personne n’est allé au bout.</translation>
    </message>
    <message>
        <source>Unrated, because a hint was taken.</source>
        <translation>Non classée, car un indice a été utilisé.</translation>
    </message>
    <message>
        <source>Your rating: %1 (%2)</source>
        <extracomment>%1 is the new rating and %2 the change, such as +16.</extracomment>
        <translation>Votre Elo&#xa0;: %1 (%2)</translation>
    </message>
    <message>
        <source>Seed %1</source>
        <extracomment>The seed is the random number that chose the grid; %1 is its 32 hex digits.</extracomment>
        <translation>Graine %1</translation>
    </message>
    <message>
        <source>Checked: the grid matches the seed, and the result the moves.</source>
        <translation>Vérifié&#xa0;: la grille correspond à la graine, et le résultat aux coups.</translation>
    </message>
    <message>
        <source>Save the race record</source>
        <translation>Enregistrer la course</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>Enregistré sous %1.</translation>
    </message>
    <message>
        <source>Ghosts</source>
        <extracomment>A button. A ghost is the record of somebody&apos;s finished run, to race against.</extracomment>
        <translation>Fantômes</translation>
    </message>
    <message>
        <source>Race against %1</source>
        <extracomment>%1 is a player&apos;s name and their time.</extracomment>
        <translation>Courir contre %1</translation>
    </message>
    <message>
        <source>Copy a challenge link (%1)</source>
        <extracomment>%1 is a player&apos;s name and their time.</extracomment>
        <translation>Copier un lien de défi (%1)</translation>
    </message>
    <message>
        <source>The link is copied. Whoever opens it races this run.</source>
        <translation>Le lien est copié. Qui l’ouvre affronte ce parcours.</translation>
    </message>
    <message>
        <source>Race a run again, or challenge a friend with it</source>
        <translation>Affrontez un parcours, ou défiez un ami avec</translation>
    </message>
    <message>
        <source>Seed and check</source>
        <translation>Graine et contrôle</translation>
    </message>
    <message>
        <source>Checking the record…</source>
        <translation>Contrôle de l’enregistrement…</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Bilan</translation>
    </message>
    <message>
        <source>The table closed</source>
        <translation>La table a fermé</translation>
    </message>
    <message>
        <source>Right cells over time; × marks a mistake</source>
        <extracomment>The title of a chart. Keep the ×, which is the mark that the chart draws.</extracomment>
        <translation>Cases justes au fil du temps ; × marque une erreur</translation>
    </message>
    <message>
        <source>The host’s computer dropped out for a while. Moves made meanwhile count from when they were made.</source>
        <translation>L’ordinateur de l’hôte a été absent un moment. Les coups joués entre-temps comptent à l’instant où ils ont été joués.</translation>
    </message>
    <message>
        <source>Unrated, because the race was interrupted.</source>
        <translation>Non classée, car la course a été interrompue.</translation>
    </message>
    <message>
        <source>interrupted</source>
        <translation>interrompue</translation>
    </message>
    <message>
        <source>Time ran out at %1</source>
        <extracomment>%1 is a time on the race clock.</extracomment>
        <translation>Temps écoulé à %1</translation>
    </message>
    <message>
        <source>The end of the cup</source>
        <translation>Fin de la coupe</translation>
    </message>
    <message>
        <source>The last race</source>
        <translation>La dernière course</translation>
    </message>
</context>
<context>
    <name>ninegrid::ReviewWords</name>
    <message>
        <source>Par %1</source>
        <extracomment>As in golf: the time that a typical player needs. Keep it very short.</extracomment>
        <translation>Type %1</translation>
    </message>
    <message>
        <source>Level with par</source>
        <translation>Pile le temps type</translation>
    </message>
    <message>
        <source>%1 over par</source>
        <extracomment>%1 is a length of time.</extracomment>
        <translation>%1 de plus que le temps type</translation>
    </message>
    <message>
        <source>%1 under par</source>
        <translation>%1 de moins que le temps type</translation>
    </message>
    <message>
        <source>These moves show nothing to work on.</source>
        <translation>Ces coups ne montrent rien à travailler.</translation>
    </message>
    <message>
        <source>Work on “%1”: it was the easiest step where you stalled for %2.</source>
        <extracomment>%1 is a technique and %2 a length of time.</extracomment>
        <translation>Travaillez « %1 » : c’était le plus simple là où vous avez bloqué %2.</translation>
    </message>
    <message>
        <source>To get quicker, practise “%1”, the hardest step that you got past.</source>
        <extracomment>%1 is a technique.</extracomment>
        <translation>Pour aller plus vite, travaillez « %1 », l’étape la plus dure que vous avez franchie.</translation>
    </message>
    <message>
        <source>Difficulty %1</source>
        <extracomment>A puzzle&apos;s difficulty, such as 2.3. Keep it very short.</extracomment>
        <translation>Difficulté %1</translation>
    </message>
    <message>
        <source>Work on “%1”: it was the hardest step that you needed help with.</source>
        <extracomment>%1 is a technique.</extracomment>
        <translation>Travaillez «&#xa0;%1&#xa0;»&#xa0;: c’était l’étape la plus dure pour laquelle il vous a fallu de l’aide.</translation>
    </message>
    <message>
        <source>Work on “%1”: it was the hardest step left when you looked at the solution.</source>
        <extracomment>%1 is a technique.</extracomment>
        <translation>Travaillez «&#xa0;%1&#xa0;»&#xa0;: c’était l’étape la plus dure qui restait quand vous avez regardé la solution.</translation>
    </message>
    <message>
        <source>Work on “%1”: it offered a sure digit when you wrote a wrong one. That mistake stood for %2.</source>
        <extracomment>%1 is a technique and %2 a length of time.</extracomment>
        <translation>Travaillez « %1 » : cela donnait un chiffre sûr quand vous en avez écrit un faux. Cette erreur est restée %2.</translation>
    </message>
</context>
<context>
    <name>ninegrid::RuleNames</name>
    <message>
        <source>thermometers</source>
        <translation>thermomètres</translation>
    </message>
    <message>
        <source>slow thermometers</source>
        <translation>thermomètres lents</translation>
    </message>
    <message>
        <source>arrows</source>
        <translation>flèches</translation>
    </message>
    <message>
        <source>double arrows</source>
        <translation>doubles flèches</translation>
    </message>
    <message>
        <source>Kropki dots</source>
        <translation>points Kropki</translation>
    </message>
    <message>
        <source>XV pairs</source>
        <translation>paires XV</translation>
    </message>
    <message>
        <source>sums of two neighbours</source>
        <translation>sommes de deux voisines</translation>
    </message>
    <message>
        <source>non-consecutive neighbours</source>
        <translation>voisines non consécutives</translation>
    </message>
    <message>
        <source>quadruple circles</source>
        <translation>cercles quadruples</translation>
    </message>
    <message>
        <source>whisper lines</source>
        <translation>lignes Whispers</translation>
    </message>
    <message>
        <source>between lines</source>
        <translation>lignes Between</translation>
    </message>
    <message>
        <source>lockout lines</source>
        <translation>lignes Lockout</translation>
    </message>
    <message>
        <source>region sum lines</source>
        <translation>lignes de sommes par région</translation>
    </message>
    <message>
        <source>entropic lines</source>
        <translation>lignes entropiques</translation>
    </message>
    <message>
        <source>modular lines</source>
        <translation>lignes modulaires</translation>
    </message>
    <message>
        <source>consecutive lines</source>
        <translation>lignes consécutives</translation>
    </message>
    <message>
        <source>renban lines</source>
        <translation>lignes Renban</translation>
    </message>
    <message>
        <source>nabner lines</source>
        <translation>lignes Nabner</translation>
    </message>
    <message>
        <source>zipper lines</source>
        <translation>lignes Zipper</translation>
    </message>
    <message>
        <source>palindromes</source>
        <translation>palindromes</translation>
    </message>
    <message>
        <source>clones</source>
        <translation>clones</translation>
    </message>
    <message>
        <source>little killer sums</source>
        <translation>sommes Little Killer</translation>
    </message>
    <message>
        <source>sandwich sums</source>
        <translation>sommes sandwich</translation>
    </message>
    <message>
        <source>X-sums</source>
        <translation>X-sums</translation>
    </message>
    <message>
        <source>skyscrapers</source>
        <translation>gratte-ciel</translation>
    </message>
    <message>
        <source>odd and even cells</source>
        <translation>cases paires et impaires</translation>
    </message>
    <message>
        <source>minimum and maximum cells</source>
        <translation>cases minimum et maximum</translation>
    </message>
    <message>
        <source>greater-than signs</source>
        <translation>signes d’inégalité</translation>
    </message>
    <message>
        <source>anti-king</source>
        <translation>anti-roi</translation>
    </message>
    <message>
        <source>anti-knight</source>
        <translation>anti-cavalier</translation>
    </message>
    <message>
        <source>disjoint groups</source>
        <translation>groupes disjoints</translation>
    </message>
    <message>
        <source>global entropy</source>
        <translation>entropie globale</translation>
    </message>
    <message>
        <source>indexing cells</source>
        <translation>cases d’indexation</translation>
    </message>
    <message>
        <source>fog of war</source>
        <translation>brouillard</translation>
    </message>
    <message>
        <source>a grid without boxes</source>
        <translation>une grille sans blocs</translation>
    </message>
    <message>
        <source>repeats in rows and columns</source>
        <translation>répétitions dans les lignes et les colonnes</translation>
    </message>
    <message>
        <source>a variant told in words</source>
        <translation>une variante décrite en mots</translation>
    </message>
    <message>
        <source>a negative constraint, where a missing dot or sign is a clue too</source>
        <translation>une contrainte négative, où l’absence de point ou de signe est aussi un indice</translation>
    </message>
</context>
<context>
    <name>ninegrid::RuleWords</name>
    <message>
        <source>Each row, column and outlined region holds 1 to %1 once.</source>
        <extracomment>%1 is the highest digit.</extracomment>
        <translation>Chaque ligne, colonne et région délimitée contient une fois les chiffres de 1 à %1.</translation>
    </message>
    <message>
        <source>Each row, column and box holds 1 to %1 once.</source>
        <extracomment>%1 is the highest digit.</extracomment>
        <translation>Chaque ligne, colonne et bloc contient une fois les chiffres de 1 à %1.</translation>
    </message>
    <message>
        <source>Each marked diagonal also holds every digit once.</source>
        <translation>Chaque diagonale tracée contient aussi chaque chiffre une fois.</translation>
    </message>
    <message>
        <source>Each shaded area also holds every digit once.</source>
        <translation>Chaque zone teintée contient aussi chaque chiffre une fois.</translation>
    </message>
    <message>
        <source>Pieces with the same letter belong together.</source>
        <extracomment>Of a cage or region whose cells do not all touch.</extracomment>
        <translation>Les morceaux portant la même lettre vont ensemble.</translation>
    </message>
    <message>
        <source>Ninegrid does not know all the rules of this puzzle. Its hints use only the classic ones.</source>
        <translation>Ninegrid ne connaît pas toutes les règles de cette grille. Ses indices n’utilisent que les règles classiques.</translation>
    </message>
    <message>
        <source>Ninegrid does not know all the rules of this puzzle. Its hints use the classic ones and these:</source>
        <translation>Ninegrid ne connaît pas toutes les règles de cette grille. Ses indices utilisent les règles classiques et celles-ci&#xa0;:</translation>
    </message>
    <message>
        <source>by %1</source>
        <extracomment>Under a puzzle&apos;s title. %1 is the name of whoever made it.</extracomment>
        <translation>par %1</translation>
    </message>
    <message>
        <source>Not every possible dot is shown.</source>
        <translation>Tous les points possibles ne sont pas indiqués.</translation>
    </message>
</context>
<context>
    <name>ninegrid::RulesDrill</name>
    <message>
        <source>Each row, column and box must hold 1 to %1 once.</source>
        <extracomment>%1 is the highest digit.</extracomment>
        <translation>Chaque ligne, colonne et bloc doit contenir une fois les chiffres de 1 à %1.</translation>
    </message>
    <message>
        <source>This is the solution.</source>
        <translation>Voici la solution.</translation>
    </message>
    <message>
        <source>The grid is solved: every row, column and box holds each digit once.</source>
        <translation>La grille est résolue&#xa0;: chaque ligne, colonne et bloc contient chaque chiffre une fois.</translation>
    </message>
    <message>
        <source>Fill in the grid: select an empty cell, and press a digit to write it in.</source>
        <translation>Remplissez la grille&#xa0;: sélectionnez une case vide, puis appuyez sur un chiffre pour l’écrire.</translation>
    </message>
</context>
<context>
    <name>ninegrid::RulesPanel</name>
    <message>
        <source>Rules of this puzzle</source>
        <translation>Règles de cette grille</translation>
    </message>
</context>
<context>
    <name>ninegrid::SeatEditor</name>
    <message>
        <source>Helping hand</source>
        <translation>Coup de pouce</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Votre nom</translation>
    </message>
    <message>
        <source>Wrong digits are marked at once, and Hint shows where to look.</source>
        <translation>Les chiffres faux sont signalés aussitôt, et Indice montre où regarder.</translation>
    </message>
    <message>
        <source>Head start of %1</source>
        <extracomment>%1 is a player&apos;s name.</extracomment>
        <translation>Avance de %1</translation>
    </message>
    <message>
        <source>Head start: none</source>
        <translation>Avance&#xa0;: aucune</translation>
    </message>
    <message numerus="yes">
        <source>Head start: %n more digit(s) given</source>
        <translation>
            <numerusform>Avance&#xa0;: %n chiffre donné en plus</numerusform>
            <numerusform>Avance&#xa0;: %n chiffres donnés en plus</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ninegrid::SeatList</name>
    <message>
        <source>Remove %1</source>
        <extracomment>%1 is a player&apos;s name.</extracomment>
        <translation>Retirer %1</translation>
    </message>
    <message>
        <source>host</source>
        <extracomment>Marks the player whose table it is.</extracomment>
        <translation>hôte</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>Prêt</translation>
    </message>
    <message>
        <source>Not ready</source>
        <translation>Pas prêt</translation>
    </message>
    <message>
        <source>Waiting for a seat</source>
        <translation>Attend une place</translation>
    </message>
    <message>
        <source>Watching</source>
        <translation>Spectateur</translation>
    </message>
    <message>
        <source>Free seat</source>
        <translation>Place libre</translation>
    </message>
    <message>
        <source>Head start and help for %1</source>
        <extracomment>%1 is a player&apos;s name.</extracomment>
        <translation>Avance et aide pour %1</translation>
    </message>
    <message>
        <source>Your name, head start and help</source>
        <translation>Votre nom, votre avance et votre aide</translation>
    </message>
    <message>
        <source>Change your name</source>
        <translation>Changer de nom</translation>
    </message>
    <message>
        <source>slow connection, %1 ms</source>
        <extracomment>The time that a message takes to the host and back, in milliseconds.</extracomment>
        <translation>connexion lente, %1 ms</translation>
    </message>
    <message>
        <source>Away</source>
        <extracomment>The player&apos;s connection is lost, and their seat is kept.</extracomment>
        <translation>Absent</translation>
    </message>
</context>
<context>
    <name>ninegrid::SettingsPage</name>
    <message>
        <source>Settings</source>
        <translation>Paramètres</translation>
    </message>
    <message>
        <source>Leave the race table to change the language.</source>
        <translation>Quittez la table pour changer de langue.</translation>
    </message>
    <message>
        <source>Shown to the others in a race</source>
        <translation>Visible des autres en course</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Comme le système</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Clair</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Sombre</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Thème</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Langue</translation>
    </message>
    <message>
        <source>Highlight the row, column and box</source>
        <translation>Surligner la ligne, la colonne et le bloc</translation>
    </message>
    <message>
        <source>Highlight the same digit</source>
        <translation>Surligner le même chiffre</translation>
    </message>
    <message>
        <source>Erase notes automatically</source>
        <translation>Effacer les notes automatiquement</translation>
    </message>
    <message>
        <source>Pick a digit first, then click cells</source>
        <translation>Choisir le chiffre d’abord, puis les cases</translation>
    </message>
    <message>
        <source>Hide the clock</source>
        <translation>Masquer le chronomètre</translation>
    </message>
    <message>
        <source>Pause when the window loses focus</source>
        <translation>Mettre en pause si la fenêtre est inactive</translation>
    </message>
    <message>
        <source>Less motion</source>
        <translation>Réduire les animations</translation>
    </message>
    <message>
        <source>Show wrong digits at once (no best time)</source>
        <translation>Montrer les erreurs aussitôt (sans record)</translation>
    </message>
    <message>
        <source>Show corner marks and expert tools</source>
        <translation>Notes de coin et outils d’expert</translation>
    </message>
    <message>
        <source>Beep when a race table wants me</source>
        <translation>Bip quand une table m’appelle</translation>
    </message>
    <message>
        <source>Board</source>
        <extracomment>The labels of the switches have room for about 48 letters.</extracomment>
        <translation>Grille</translation>
    </message>
    <message>
        <source>Digits and notes</source>
        <translation>Chiffres et notes</translation>
    </message>
    <message>
        <source>Clock and sound</source>
        <translation>Chrono et son</translation>
    </message>
    <message>
        <source>High contrast, dark</source>
        <translation>Contraste élevé, sombre</translation>
    </message>
    <message>
        <source>High contrast, light</source>
        <translation>Contraste élevé, clair</translation>
    </message>
    <message>
        <source>Standard</source>
        <extracomment>The colour of the player&apos;s digits, the selection and the main buttons.</extracomment>
        <translation>Standard</translation>
    </message>
    <message>
        <source>Teal</source>
        <translation>Turquoise</translation>
    </message>
    <message>
        <source>Purple</source>
        <translation>Pourpre</translation>
    </message>
    <message>
        <source>Amber</source>
        <translation>Ambre</translation>
    </message>
    <message>
        <source>Graphite</source>
        <translation>Graphite</translation>
    </message>
    <message>
        <source>Accent colour</source>
        <translation>Couleur d’accent</translation>
    </message>
</context>
<context>
    <name>ninegrid::ShortcutsPage</name>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>Raccourcis clavier</translation>
    </message>
    <message>
        <source>On the board</source>
        <translation>Sur la grille</translation>
    </message>
    <message>
        <source>Move the selection</source>
        <translation>Déplacer la sélection</translation>
    </message>
    <message>
        <source>Arrow keys</source>
        <translation>Flèches</translation>
    </message>
    <message>
        <source>Select several cells</source>
        <translation>Sélectionner plusieurs cases</translation>
    </message>
    <message>
        <source>Shift+arrow keys</source>
        <translation>Maj+flèches</translation>
    </message>
    <message>
        <source>Write a digit</source>
        <translation>Écrire un chiffre</translation>
    </message>
    <message>
        <source>Make one note</source>
        <translation>Écrire une seule note</translation>
    </message>
    <message>
        <source>Shift+1–9 (on AZERTY, the top row without Shift)</source>
        <translation>Maj+1–9 (en AZERTY, la rangée du haut sans Maj)</translation>
    </message>
    <message>
        <source>Put the picked digit down</source>
        <translation>Poser le chiffre choisi</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Espace</translation>
    </message>
    <message>
        <source>In a game</source>
        <translation>En partie</translation>
    </message>
    <message>
        <source>Anywhere</source>
        <translation>Partout</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Retour</translation>
    </message>
    <message>
        <source>Select all cells</source>
        <translation>Sélectionner toutes les cases</translation>
    </message>
    <message>
        <source>Select a digit’s cells</source>
        <translation>Sélectionner les cases d’un chiffre</translation>
    </message>
    <message>
        <source>Double-click</source>
        <translation>Double-clic</translation>
    </message>
    <message>
        <source>Make one note, on any keyboard</source>
        <translation>Une note, sur tout clavier</translation>
    </message>
    <message>
        <source>Make one corner mark</source>
        <translation>Écrire une note de coin</translation>
    </message>
    <message>
        <source>Colour cells</source>
        <translation>Colorer des cases</translation>
    </message>
    <message>
        <source>Apply a hint’s step to the notes</source>
        <translation>Appliquer l’étape d’un indice aux notes</translation>
    </message>
    <message>
        <source>Next mode, with the expert tools shown</source>
        <translation>Mode suivant, avec les outils d’expert</translation>
    </message>
</context>
<context>
    <name>ninegrid::Sideline</name>
    <message>
        <source>Finish solo</source>
        <translation>Finir en solo</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Quitter</translation>
    </message>
    <message>
        <source>The race is over for you</source>
        <translation>La course est finie pour vous</translation>
    </message>
    <message>
        <source>Returning to your seat…</source>
        <translation>Retour à votre place…</translation>
    </message>
    <message>
        <source>Your grid is full</source>
        <translation>Votre grille est pleine</translation>
    </message>
    <message>
        <source>The race is unrated.</source>
        <translation>La course n’est pas classée.</translation>
    </message>
    <message>
        <source>Reconnecting to the host…</source>
        <translation>Reconnexion à l’hôte…</translation>
    </message>
    <message>
        <source>Stay here. Your finish is sent as soon as the connection is back.</source>
        <translation>Restez ici. Votre résultat partira dès le retour de la connexion.</translation>
    </message>
</context>
<context>
    <name>ninegrid::Slides</name>
    <message>
        <source>The %1 in %2 is wrong. What you wrote after it may be wrong too.</source>
        <extracomment>%1 is a digit and %2 a cell: &quot;row 3, column 5&quot;.</extracomment>
        <translation>Le %1 en %2 est faux. Ce que vous avez écrit ensuite l’est peut-être aussi.</translation>
    </message>
    <message>
        <source>A wrong digit</source>
        <translation>Un chiffre faux</translation>
    </message>
    <message>
        <source>Your digits are right, but no rule that Ninegrid knows proves another. It can reveal the one in %1.</source>
        <extracomment>%1 is a cell: &quot;row 3, column 5&quot;.</extracomment>
        <translation>Vos chiffres sont justes, mais aucune règle connue de Ninegrid n’en prouve un autre. Il peut révéler celui en %1.</translation>
    </message>
    <message>
        <source>No rule applies</source>
        <translation>Aucune règle applicable</translation>
    </message>
    <message>
        <source>Look at %1: only one cell is empty.</source>
        <extracomment>%1 is a row, column or box.</extracomment>
        <translation>Regardez %1&#xa0;: une seule case est vide.</translation>
    </message>
    <message>
        <source>Look at %1: one of its missing digits fits in only one cell.</source>
        <extracomment>%1 is a row, column or box.</extracomment>
        <translation>Regardez %1&#xa0;: l’un des chiffres manquants n’a qu’une case possible.</translation>
    </message>
    <message>
        <source>Look at %1: only one digit fits there.</source>
        <extracomment>%1 is a cell: &quot;row 3, column 5&quot;.</extracomment>
        <translation>Regardez la case en %1&#xa0;: un seul chiffre y est possible.</translation>
    </message>
    <message>
        <source>Look at where the digit %1 can go in %2.</source>
        <extracomment>%2 is one or more rows, columns or boxes.</extracomment>
        <translation>Regardez où le %1 peut aller dans %2.</translation>
    </message>
    <message>
        <source>Look at which digits can go in %1.</source>
        <extracomment>%1 is a row, column or box, or a list of cells.</extracomment>
        <translation>Regardez quels chiffres peuvent aller dans %1.</translation>
    </message>
    <message numerus="yes">
        <source>It is the first of %n steps that prove a digit.</source>
        <extracomment>There are always at least two.</extracomment>
        <translation>
            <numerusform>C’est la première des %n étapes qui prouvent un chiffre.</numerusform>
            <numerusform>C’est la première des %n étapes qui prouvent un chiffre.</numerusform>
        </translation>
    </message>
    <message>
        <source>The digit that belongs in %1 is not among its notes.</source>
        <extracomment>%1 is a cell: &quot;row 3, column 5&quot;.</extracomment>
        <translation>Le chiffre qui va en %1 manque dans ses notes.</translation>
    </message>
    <message>
        <source>A missing note</source>
        <translation>Une note manquante</translation>
    </message>
    <message>
        <source>Look at %1, and add up the cages there.</source>
        <translation>Regardez %1, et additionnez les cages qui s’y trouvent.</translation>
    </message>
    <message>
        <source>Look at %1, and at the regions that lie mostly there.</source>
        <extracomment>%1 is one or more rows or columns.</extracomment>
        <translation>Regardez %1, et les régions qui s’y trouvent en majeure partie.</translation>
    </message>
    <message>
        <source>What do the sums leave for %1?</source>
        <extracomment>%1 is a cell: &quot;row 3, column 5&quot;.</extracomment>
        <translation>Que laissent les sommes en %1 ?</translation>
    </message>
    <message>
        <source>Count from 1 to %2. Which digit is missing from %1?</source>
        <extracomment>%1 is a row, column or box.</extracomment>
        <translation>Comptez de 1 à %2. Quel chiffre manque dans %1 ?</translation>
    </message>
    <message>
        <source>link %1 of %2</source>
        <extracomment>Of a chain.</extracomment>
        <translation>maillon %1 sur %2</translation>
    </message>
    <message>
        <source>A clash</source>
        <translation>Un conflit</translation>
    </message>
    <message>
        <source>The digit %1 is already in %2.</source>
        <extracomment>%1 is a digit, and %2 a row, column or box.</extracomment>
        <translation>Le %1 est déjà dans %2.</translation>
    </message>
    <message>
        <source>A dead end</source>
        <translation>Une impasse</translation>
    </message>
    <message>
        <source>A guess</source>
        <translation>Un pari</translation>
    </message>
    <message>
        <source>The digit clashed with nothing, but nothing proved it either. Its cell could only be settled later on.</source>
        <translation>Ce chiffre ne créait aucun conflit, mais rien ne le prouvait non plus. Sa case ne pouvait être résolue que plus tard.</translation>
    </message>
    <message>
        <source>If %1 were %2, you would reach this dead end: no digit is left for %3. Let us see how.</source>
        <extracomment>%1 and %3 are cells, and %2 is a digit.</extracomment>
        <translation>Si %1 valait %2, vous arriveriez à cette impasse&#xa0;: il ne reste aucun chiffre pour %3. Voyons comment.</translation>
    </message>
    <message>
        <source>If %1 were %2, you would reach this dead end: the digit %3 has no place left in %4. Let us see how.</source>
        <extracomment>%1 is a cell, %2 and %3 are digits, and %4 is a row, column or box.</extracomment>
        <translation>Si %1 valait %2, vous arriveriez à cette impasse&#xa0;: le %3 n’a plus de place dans %4. Voyons comment.</translation>
    </message>
    <message numerus="yes">
        <source>This is the whole chain. Its %n links are the solid arrows, and dashed ones join them. Let us follow it link by link.</source>
        <extracomment>There are always at least two.</extracomment>
        <translation>
            <numerusform>Voici toute la chaîne. Ses %n maillons sont les flèches pleines, reliées par celles en pointillé. Suivons-la maillon par maillon.</numerusform>
            <numerusform>Voici toute la chaîne. Ses %n maillons sont les flèches pleines, reliées par celles en pointillé. Suivons-la maillon par maillon.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This is the whole chain. Its %n links are the solid arrows. Let us follow it link by link.</source>
        <extracomment>There are always at least two.</extracomment>
        <translation>
            <numerusform>Voici toute la chaîne. Ses %n maillons sont les flèches pleines. Suivons-la maillon par maillon.</numerusform>
            <numerusform>Voici toute la chaîne. Ses %n maillons sont les flèches pleines. Suivons-la maillon par maillon.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This is the whole chain. Its %n links are the dashed arrows. Let us follow it link by link.</source>
        <extracomment>There are always at least two.</extracomment>
        <translation>
            <numerusform>Voici toute la chaîne. Ses %n maillons sont les flèches en pointillé. Suivons-la maillon par maillon.</numerusform>
            <numerusform>Voici toute la chaîne. Ses %n maillons sont les flèches en pointillé. Suivons-la maillon par maillon.</numerusform>
        </translation>
    </message>
    <message>
        <source>Look at %1: which digits have only a few places there?</source>
        <extracomment>%1 is a row, column or box.</extracomment>
        <translation>Regardez %1&#xa0;: quels chiffres n’y ont que peu de places&#xa0;?</translation>
    </message>
    <message>
        <source>Where in %2 can the digit %1 go?</source>
        <extracomment>%1 is a digit, and %2 a row, column or box.</extracomment>
        <translation>Où le %1 peut-il aller dans %2&#xa0;?</translation>
    </message>
    <message>
        <source>Look at %1, and count from 1 to %2. Which digit is not yet in this cell’s row, column or box?</source>
        <extracomment>%1 is a cell: &quot;row 3, column 5&quot;.</extracomment>
        <translation>Regardez la case en %1, et comptez de 1 à %2. Quel chiffre n’est pas encore dans sa ligne, sa colonne ou son bloc&#xa0;?</translation>
    </message>
    <message>
        <source>Count from 1 to %2. Which digit is still possible in %1?</source>
        <translation>Comptez de 1 à %2. Quel chiffre est encore possible en %1&#xa0;?</translation>
    </message>
    <message>
        <source>The digit %1 is already in %2, and the rules make these two cells differ.</source>
        <extracomment>%1 is a digit, and %2 a cell.</extracomment>
        <translation>Le %1 est déjà en %2, et les règles imposent que ces deux cases diffèrent.</translation>
    </message>
    <message>
        <source>Look at %1, and add up the clues there.</source>
        <extracomment>%1 is one or more rows, columns or boxes.</extracomment>
        <translation>Regardez %1, et additionnez les sommes des contraintes qui s’y trouvent.</translation>
    </message>
    <message>
        <source>Look at %1, and at which digits it allows.</source>
        <extracomment>%1 is &quot;the thermometer at R1C3&quot;, or another clue.</extracomment>
        <translation>Regardez quels chiffres permet %1.</translation>
    </message>
    <message>
        <source>Which digit does the clue leave for %1?</source>
        <extracomment>%1 is a cell: &quot;row 3, column 5&quot;.</extracomment>
        <translation>Quel chiffre la contrainte laisse-t-elle en %1&#xa0;?</translation>
    </message>
</context>
<context>
    <name>ninegrid::SoloPage</name>
    <message>
        <source>%1 – Solved</source>
        <translation>%1 – Résolue</translation>
    </message>
    <message>
        <source>%1 – Paused</source>
        <translation>%1 – En pause</translation>
    </message>
    <message>
        <source>The board is cleared. The clock runs on.</source>
        <translation>La grille est effacée. Le chronomètre continue.</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>That game is gone, or open in another window.</source>
        <translation>Cette partie n’existe plus, ou est ouverte dans une autre fenêtre.</translation>
    </message>
    <message>
        <source>Your last game is kept.</source>
        <translation>Votre dernière partie est conservée.</translation>
    </message>
    <message>
        <source>Go back to it</source>
        <translation>Y revenir</translation>
    </message>
    <message>
        <source>Every digit on the board is right.</source>
        <translation>Tous les chiffres de la grille sont justes.</translation>
    </message>
    <message numerus="yes">
        <source>%n wrong digit(s), struck through.</source>
        <translation>
            <numerusform>%n chiffre faux, barré.</numerusform>
            <numerusform>%n chiffres faux, barrés.</numerusform>
        </translation>
    </message>
    <message>
        <source>Mistakes so far: %1</source>
        <translation>Erreurs jusqu’ici&#xa0;: %1</translation>
    </message>
    <message>
        <source>The grid is full, but not right yet.</source>
        <translation>La grille est pleine, mais pas encore juste.</translation>
    </message>
    <message>
        <source>Your digits are right, but the notes in %1 lack its digit.</source>
        <extracomment>%1 is a cell: &quot;row 3, column 5&quot;. Other such cells are marked on the board.</extracomment>
        <translation>Vos chiffres sont justes, mais le bon manque aux notes en %1.</translation>
    </message>
    <message>
        <source>Daily</source>
        <extracomment>Today&apos;s daily puzzle. Keep it very short.</extracomment>
        <translation>Du jour</translation>
    </message>
    <message>
        <source>A hint would rule out a best time.</source>
        <translation>Un indice exclurait un meilleur temps.</translation>
    </message>
    <message>
        <source>That digit is given. Select the cell that you want to have revealed.</source>
        <translation>Ce chiffre est donné. Sélectionnez la case que vous voulez révéler.</translation>
    </message>
    <message>
        <source>Your %1 is right. That counts as a hint.</source>
        <extracomment>%1 is a digit.</extracomment>
        <translation>Votre %1 est juste. Cela compte comme un indice.</translation>
    </message>
    <message>
        <source>This cell holds %1. That counts as a hint.</source>
        <translation>Cette case vaut %1. Cela compte comme un indice.</translation>
    </message>
    <message>
        <source>Give up, and see the solution? It counts as a hint.</source>
        <translation>Abandonner et voir la solution&#xa0;? Cela compte comme un indice.</translation>
    </message>
    <message>
        <source>Show the solution</source>
        <translation>Voir la solution</translation>
    </message>
    <message>
        <source>This game was too long to be put into a link.</source>
        <translation>Cette partie était trop longue pour tenir dans un lien.</translation>
    </message>
    <message>
        <source>A link with your run is copied. Send it to %1.</source>
        <extracomment>%1 is the name of the player who sent a challenge.</extracomment>
        <translation>Un lien avec votre parcours est copié. Envoyez-le à %1.</translation>
    </message>
</context>
<context>
    <name>ninegrid::SolutionPage</name>
    <message>
        <source>Solution</source>
        <translation>Solution</translation>
    </message>
    <message>
        <source>Steps to the solution</source>
        <translation>Étapes vers la solution</translation>
    </message>
    <message>
        <source>Explanation</source>
        <translation>Explication</translation>
    </message>
    <message>
        <source>The solution</source>
        <translation>La solution</translation>
    </message>
    <message>
        <source>No rule applies</source>
        <translation>Aucune règle applicable</translation>
    </message>
    <message>
        <source>The rest takes trial and error.</source>
        <translation>Pour le reste, il faut tâtonner.</translation>
    </message>
    <message>
        <source>The list has the steps that lead here from your right digits. Choose one to see it explained. Your game is kept as you left it.</source>
        <translation>La liste donne les étapes qui mènent ici depuis vos chiffres justes. Choisissez-en une pour voir son explication. Votre partie reste telle que vous l’avez laissée.</translation>
    </message>
    <message>
        <source>The dashed frames mark the cells where your digit was wrong.</source>
        <translation>Les cadres en pointillé marquent les cases où votre chiffre était faux.</translation>
    </message>
</context>
<context>
    <name>ninegrid::SolvePlayer</name>
    <message>
        <source>Right cells; stalls are shaded, × is a mistake, dashes are par</source>
        <extracomment>The title of a chart. Keep the ×, which is the mark that the chart draws.</extracomment>
        <translation>Cases justes ; blocages grisés, × erreur, pointillé temps type</translation>
    </message>
    <message>
        <source>Right cells; stalls are shaded, × is a mistake</source>
        <translation>Cases justes ; blocages grisés, × erreur</translation>
    </message>
    <message>
        <source>Moment of the solve</source>
        <translation>Instant de la partie</translation>
    </message>
</context>
<context>
    <name>ninegrid::SolveReviewPage</name>
    <message>
        <source>Review</source>
        <translation>Bilan</translation>
    </message>
    <message>
        <source>Unfinished after %1</source>
        <extracomment>%1 is a length of time.</extracomment>
        <translation>Inachevée après %1</translation>
    </message>
    <message>
        <source>The moves before %1 were not timed.</source>
        <extracomment>%1 is a time on the game&apos;s clock.</extracomment>
        <translation>Les coups avant %1 n’ont pas été chronométrés.</translation>
    </message>
    <message>
        <source>Practise it</source>
        <extracomment>A button under a sentence that names a technique.</extracomment>
        <translation>S’entraîner</translation>
    </message>
    <message>
        <source>Challenge a friend</source>
        <translation>Défier un ami</translation>
    </message>
    <message>
        <source>The link is copied. Whoever opens it races this run.</source>
        <translation>Le lien est copié. Qui l’ouvre affronte ce parcours.</translation>
    </message>
    <message numerus="yes">
        <source>with %n hint(s)</source>
        <translation>
            <numerusform>avec %n indice</numerusform>
            <numerusform>avec %n indices</numerusform>
        </translation>
    </message>
    <message>
        <source>with help</source>
        <translation>avec aide</translation>
    </message>
    <message>
        <source>solution seen</source>
        <extracomment>After the time of a solve: &quot;4:26 · solution seen&quot;.</extracomment>
        <translation>solution vue</translation>
    </message>
</context>
<context>
    <name>ninegrid::SolvedList</name>
    <message numerus="yes">
        <source>%n mistake(s)</source>
        <translation>
            <numerusform>%n erreur</numerusform>
            <numerusform>%n erreurs</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n hint(s)</source>
        <translation>
            <numerusform>%n indice</numerusform>
            <numerusform>%n indices</numerusform>
        </translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Bilan</translation>
    </message>
</context>
<context>
    <name>ninegrid::SolvedPage</name>
    <message>
        <source>Solved games</source>
        <translation>Parties résolues</translation>
    </message>
    <message>
        <source>Nothing solved yet</source>
        <translation>Rien de résolu</translation>
    </message>
    <message>
        <source>Finish a puzzle, and it will be here to review.</source>
        <translation>Finissez une grille, et son bilan sera ici.</translation>
    </message>
</context>
<context>
    <name>ninegrid::StandingsCard</name>
    <message numerus="yes">
        <source>%n win(s)</source>
        <translation>
            <numerusform>%n victoire</numerusform>
            <numerusform>%n victoires</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n point</numerusform>
            <numerusform>%n points</numerusform>
        </translation>
    </message>
    <message>
        <source>Points at this table</source>
        <translation>Points à cette table</translation>
    </message>
    <message>
        <source>The cup’s final standings</source>
        <translation>Classement final de la coupe</translation>
    </message>
    <message>
        <source>The cup after race %1 of %2</source>
        <translation>La coupe après la course %1 sur %2</translation>
    </message>
    <message>
        <source>With equal points, the better place in the last race decides.</source>
        <translation>À égalité de points, la meilleure place dans la dernière course l’emporte.</translation>
    </message>
</context>
<context>
    <name>ninegrid::StartPage</name>
    <message>
        <source>Race</source>
        <extracomment>The title of the page where a race is set up.</extracomment>
        <translation>Course</translation>
    </message>
    <message>
        <source>Host a table</source>
        <translation>Ouvrir une table</translation>
    </message>
    <message>
        <source>Race bots</source>
        <translation>Défier des bots</translation>
    </message>
    <message>
        <source>Tables nearby</source>
        <translation>Tables à proximité</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Votre nom</translation>
    </message>
    <message>
        <source>Join by address</source>
        <translation>Rejoindre par adresse</translation>
    </message>
    <message>
        <source>Computer name, address or link</source>
        <translation>Nom d’ordinateur, adresse ou lien</translation>
    </message>
    <message>
        <source>Table code</source>
        <translation>Code de la table</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Rejoindre</translation>
    </message>
    <message>
        <source>Race history</source>
        <translation>Courses passées</translation>
    </message>
    <message>
        <source>League</source>
        <extracomment>The people who have raced at this computer&apos;s tables, with their wins and cups.</extracomment>
        <translation>Ligue</translation>
    </message>
    <message>
        <source>Join %1’s table</source>
        <extracomment>%1 is the host&apos;s name.</extracomment>
        <translation>Rejoindre la table de %1</translation>
    </message>
</context>
<context>
    <name>ninegrid::StatisticsPage</name>
    <message>
        <source>Statistics</source>
        <translation>Statistiques</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Niveau</translation>
    </message>
    <message>
        <source>Nothing solved at this level yet</source>
        <translation>Aucune grille résolue à ce niveau</translation>
    </message>
    <message>
        <source>Finish a puzzle, and your times will appear here.</source>
        <translation>Terminez une grille, et vos temps apparaîtront ici.</translation>
    </message>
    <message>
        <source>Solved</source>
        <extracomment>How many puzzles were solved.</extracomment>
        <translation>Résolues</translation>
    </message>
    <message>
        <source>Best</source>
        <extracomment>The best time.</extracomment>
        <translation>Record</translation>
    </message>
    <message>
        <source>Median</source>
        <translation>Médiane</translation>
    </message>
    <message>
        <source>Mistakes</source>
        <translation>Erreurs</translation>
    </message>
    <message>
        <source>Hints</source>
        <translation>Indices</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Afficher</translation>
    </message>
    <message>
        <source>Times</source>
        <translation>Temps</translation>
    </message>
    <message>
        <source>Par</source>
        <translation>Type</translation>
    </message>
    <message>
        <source>Techniques</source>
        <translation>Règles</translation>
    </message>
    <message>
        <source>Solved games</source>
        <translation>Parties résolues</translation>
    </message>
    <message>
        <source>Time against par</source>
        <translation>Écart au temps type</translation>
    </message>
    <message>
        <source>You are beating par without hints. Ready for the next level?</source>
        <translation>Vous battez le temps type sans indice. Prêt pour le niveau suivant ?</translation>
    </message>
    <message>
        <source>Variant</source>
        <translation>Variante</translation>
    </message>
</context>
<context>
    <name>ninegrid::StepsPanel</name>
    <message>
        <source>Steps available now</source>
        <translation>Étapes possibles</translation>
    </message>
    <message>
        <source>Close the list</source>
        <translation>Fermer la liste</translation>
    </message>
    <message>
        <source>Explain</source>
        <extracomment>A button: go through the chosen step in words.</extracomment>
        <translation>Expliquer</translation>
    </message>
    <message numerus="yes">
        <source>%n step(s)</source>
        <translation>
            <numerusform>%n étape</numerusform>
            <numerusform>%n étapes</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ninegrid::StorageProblem</name>
    <message>
        <source>The disk is full. Your last good save is kept, and saving goes on once there is room.</source>
        <translation>Le disque est plein. Votre dernière sauvegarde valide est conservée, et l’enregistrement reprendra dès qu’il y aura de la place.</translation>
    </message>
    <message>
        <source>Nothing new can be saved in %1. Check that you may write to that folder.</source>
        <extracomment>%1 is a folder.</extracomment>
        <translation>Plus rien ne peut être enregistré dans %1. Vérifiez vos droits d’écriture sur ce dossier.</translation>
    </message>
    <message>
        <source>%1 could not be saved, as another Ninegrid window is using it.</source>
        <translation>Impossible d’enregistrer %1&#xa0;: une autre fenêtre de Ninegrid l’utilise.</translation>
    </message>
    <message>
        <source>%1 has grown too large to save. Its last good save is kept.</source>
        <translation>%1 est devenu trop volumineux pour être enregistré. Sa dernière sauvegarde valide est conservée.</translation>
    </message>
    <message>
        <source>A saved file was damaged, so its last good copy is used. The damaged file is kept as %1.</source>
        <translation>Un fichier enregistré était endommagé&#xa0;: sa dernière copie valide est utilisée. Le fichier endommagé est conservé sous %1.</translation>
    </message>
    <message>
        <source>A saved file was damaged and has no good copy. The damaged file is kept as %1.</source>
        <translation>Un fichier enregistré était endommagé et n’a pas de copie valide. Le fichier endommagé est conservé sous %1.</translation>
    </message>
    <message>
        <source>%1 cannot be read, and is left as it is.</source>
        <translation>%1 est illisible et reste tel quel.</translation>
    </message>
    <message>
        <source>%1 comes from a newer Ninegrid, and is left as it is. Update Ninegrid to use it.</source>
        <translation>%1 provient d’un Ninegrid plus récent et reste tel quel. Mettez Ninegrid à jour pour l’utiliser.</translation>
    </message>
</context>
<context>
    <name>ninegrid::StreakCard</name>
    <message>
        <source>Today&apos;s puzzle</source>
        <translation>Grille du jour</translation>
    </message>
    <message numerus="yes">
        <source>Daily streak: %n day(s)</source>
        <translation>
            <numerusform>Série&#xa0;: %n jour</numerusform>
            <numerusform>Série&#xa0;: %n jours</numerusform>
        </translation>
    </message>
    <message>
        <source>No daily streak</source>
        <translation>Aucune série</translation>
    </message>
    <message numerus="yes">
        <source>Longest: %n day(s)</source>
        <translation>
            <numerusform>Record&#xa0;: %n jour</numerusform>
            <numerusform>Record&#xa0;: %n jours</numerusform>
        </translation>
    </message>
    <message>
        <source>Solve today&apos;s puzzle to start one.</source>
        <translation>Résolvez la grille du jour pour en lancer une.</translation>
    </message>
    <message>
        <source>Calendar</source>
        <translation>Calendrier</translation>
    </message>
</context>
<context>
    <name>ninegrid::SudokuPadWriter</name>
    <message>
        <source>Fill every row, column and outlined region with 1 to %1.</source>
        <extracomment>%1 is the highest digit.</extracomment>
        <translation>Remplissez chaque ligne, colonne et région délimitée avec les chiffres de 1 à %1.</translation>
    </message>
    <message>
        <source>Fill every row, column and box with 1 to %1.</source>
        <translation>Remplissez chaque ligne, colonne et bloc avec les chiffres de 1 à %1.</translation>
    </message>
    <message>
        <source>Each marked diagonal holds every digit once.</source>
        <translation>Chaque diagonale tracée contient chaque chiffre une fois.</translation>
    </message>
    <message>
        <source>Each shaded area holds every digit once.</source>
        <translation>Chaque zone teintée contient chaque chiffre une fois.</translation>
    </message>
    <message>
        <source>Cells that have the same place in their boxes differ.</source>
        <translation>Les cases qui occupent la même place dans leurs blocs ont des chiffres différents.</translation>
    </message>
</context>
<context>
    <name>ninegrid::SumLine</name>
    <message>
        <source>The selected cells add up to %1.</source>
        <translation>Les cases choisies totalisent %1.</translation>
    </message>
    <message>
        <source>Cage of %1: %2</source>
        <extracomment>%1 is a cage&apos;s sum, and %2 the sets of digits that make it: &quot;1+8, 2+7, 3+6&quot;.</extracomment>
        <translation>Cage de %1 : %2</translation>
    </message>
    <message>
        <source>Cage of %1: no digits fit</source>
        <extracomment>%1 is a cage&apos;s sum.</extracomment>
        <translation>Cage de %1 : aucun chiffre ne convient</translation>
    </message>
</context>
<context>
    <name>ninegrid::TableCalls</name>
    <message>
        <source>The race starts</source>
        <translation>La course commence</translation>
    </message>
    <message>
        <source>Everyone is waiting for you</source>
        <translation>Tout le monde vous attend</translation>
    </message>
    <message>
        <source>The result is in</source>
        <translation>Le résultat est arrivé</translation>
    </message>
    <message>
        <source>You have a seat</source>
        <translation>Vous avez une place</translation>
    </message>
    <message>
        <source>%1 has come</source>
        <extracomment>%1 is a player&apos;s name.</extracomment>
        <translation>%1 est là</translation>
    </message>
    <message>
        <source>The race started without you</source>
        <translation>La course est partie sans vous</translation>
    </message>
</context>
<context>
    <name>ninegrid::TableChoices</name>
    <message>
        <source>Even it out</source>
        <extracomment>A switch: the table chooses everyone&apos;s head start so that all finish together.</extracomment>
        <translation>Équilibrer</translation>
    </message>
    <message>
        <source>Variant</source>
        <translation>Variante</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Niveau</translation>
    </message>
    <message>
        <source>Races</source>
        <extracomment>A cup is three or five races whose points add up. Each button has room for about 14 letters.</extracomment>
        <translation>Courses</translation>
    </message>
    <message>
        <source>Single races</source>
        <translation>Sans coupe</translation>
    </message>
    <message>
        <source>Cup of 3</source>
        <translation>Coupe en 3</translation>
    </message>
    <message>
        <source>Cup of 5</source>
        <translation>Coupe en 5</translation>
    </message>
    <message>
        <source>Sets the head starts so that all should finish together, and adjusts them after each race</source>
        <translation>Règle les avances pour que tous finissent ensemble, et les ajuste après chaque course</translation>
    </message>
    <message>
        <source>Standard</source>
        <extracomment>The two kinds of table. A Friendly one has head starts and no rating.</extracomment>
        <translation>Standard</translation>
    </message>
    <message>
        <source>Friendly</source>
        <translation>Amicale</translation>
    </message>
    <message>
        <source>Kind of table</source>
        <translation>Type de table</translation>
    </message>
    <message>
        <source>The same grid for all. Rated.</source>
        <translation>Même grille pour tous. Classée.</translation>
    </message>
    <message>
        <source>Head starts, help and variants.</source>
        <translation>Avances, aide et variantes.</translation>
    </message>
    <message>
        <source>That ends this cup without a champion, and clears its points.</source>
        <translation>Cela met fin à cette coupe sans vainqueur, et efface ses points.</translation>
    </message>
    <message>
        <source>End the cup</source>
        <translation>Arrêter la coupe</translation>
    </message>
</context>
<context>
    <name>ninegrid::TableList</name>
    <message>
        <source>Looking for tables…</source>
        <translation>Recherche de tables…</translation>
    </message>
    <message>
        <source>A friend’s table appears here by itself.</source>
        <translation>La table d’un ami apparaît ici toute seule.</translation>
    </message>
    <message>
        <source>Nothing yet? Use the same network as the host, not guest Wi-Fi, and allow Ninegrid in both firewalls. Or join by address.</source>
        <translation>Toujours rien&#xa0;? Utilisez le même réseau que l’hôte, pas un Wi-Fi invité, et autorisez Ninegrid dans les deux pare-feu. Ou rejoignez par adresse.</translation>
    </message>
    <message>
        <source>This computer is on no network. Connect it to the host’s Wi-Fi or cable.</source>
        <translation>Cet ordinateur n’est sur aucun réseau. Connectez-le à celui de l’hôte, en Wi-Fi ou par câble.</translation>
    </message>
    <message>
        <source>%1’s table</source>
        <extracomment>%1 is the host&apos;s name.</extracomment>
        <translation>Table&#xa0;: %1</translation>
    </message>
    <message>
        <source>Another version</source>
        <translation>Autre version</translation>
    </message>
    <message>
        <source>%1 of %2 seats</source>
        <extracomment>How many seats are taken, such as &quot;2 of 4 seats&quot;.</extracomment>
        <translation>Places&#xa0;: %1 sur %2</translation>
    </message>
    <message>
        <source>needs a code</source>
        <translation>code requis</translation>
    </message>
    <message>
        <source>Racing</source>
        <extracomment>A table&apos;s state: a race is under way.</extracomment>
        <translation>En course</translation>
    </message>
    <message>
        <source>Full</source>
        <extracomment>A table&apos;s state: no seat is free.</extracomment>
        <translation>Complète</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Rejoindre</translation>
    </message>
    <message>
        <source>Watch</source>
        <extracomment>What a press on a table does that is racing or full.</extracomment>
        <translation>Regarder</translation>
    </message>
</context>
<context>
    <name>ninegrid::TablePages</name>
    <message>
        <source>You are the host. Closing Ninegrid ends the race for everyone.</source>
        <translation>Vous êtes l’hôte. Fermer Ninegrid met fin à la course pour tous.</translation>
    </message>
    <message>
        <source>Close anyway</source>
        <translation>Fermer quand même</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>Revanche</translation>
    </message>
    <message>
        <source>You are the host. Leaving closes the table for everyone.</source>
        <translation>Vous êtes l’hôte. Si vous partez, la table ferme pour tous.</translation>
    </message>
    <message>
        <source>Leave anyway</source>
        <translation>Quitter quand même</translation>
    </message>
    <message>
        <source>If you leave now, your place counts, but you get no replay.</source>
        <translation>Si vous partez maintenant, votre classement compte, mais vous ne pourrez pas revoir la course.</translation>
    </message>
    <message>
        <source>Closing Ninegrid now counts as resigning.</source>
        <translation>Fermer Ninegrid maintenant vaut abandon.</translation>
    </message>
    <message>
        <source>You are the host. Closing Ninegrid closes the table for everyone.</source>
        <translation>Vous êtes l’hôte. Fermer Ninegrid ferme la table pour tous.</translation>
    </message>
    <message>
        <source>Leaving now counts as resigning.</source>
        <translation>Partir maintenant vaut abandon.</translation>
    </message>
    <message>
        <source>Keep it running</source>
        <extracomment>A button: the host gives up their seat, and the guests keep the table.</extracomment>
        <translation>La laisser ouverte</translation>
    </message>
    <message>
        <source>The host has not heard of your finish yet. If you leave now, it will not count.</source>
        <translation>L’hôte ne sait pas encore que vous avez fini. Si vous partez maintenant, cela ne comptera pas.</translation>
    </message>
    <message>
        <source>Somebody has joined as %1, and asks for that seat back.</source>
        <extracomment>%1 is the name of a player who has lost their connection in this race.</extracomment>
        <translation>Quelqu’un est arrivé sous le nom de %1, et demande à reprendre cette place.</translation>
    </message>
    <message>
        <source>Give it back</source>
        <translation>Rendre la place</translation>
    </message>
    <message>
        <source>Next race</source>
        <translation>Course suivante</translation>
    </message>
    <message>
        <source>New cup</source>
        <translation>Nouvelle coupe</translation>
    </message>
    <message>
        <source>Show the code for phones</source>
        <translation>Afficher le code pour les téléphones</translation>
    </message>
    <message>
        <source>League</source>
        <translation>Ligue</translation>
    </message>
    <message>
        <source>The cup would end without a champion.</source>
        <translation>La coupe finirait sans vainqueur.</translation>
    </message>
</context>
<context>
    <name>ninegrid::TechniqueTable</name>
    <message>
        <source>The techniques that you meet will appear here, from your next game on.</source>
        <translation>Les techniques rencontrées paraîtront ici, dès votre prochaine partie.</translation>
    </message>
    <message>
        <source>Games with this step</source>
        <extracomment>Headings of a table: a technique, and in how many games it was met without and with a hint.</extracomment>
        <translation>Parties avec cette étape</translation>
    </message>
    <message>
        <source>Unaided</source>
        <translation>Sans aide</translation>
    </message>
    <message>
        <source>With a hint</source>
        <translation>Avec indice</translation>
    </message>
</context>
<context>
    <name>ninegrid::TechniqueText</name>
    <message>
        <source>Unique rectangle, type %1</source>
        <translation>Rectangle unique, type %1</translation>
    </message>
    <message>
        <source>Last cell</source>
        <translation>Dernière case</translation>
    </message>
    <message>
        <source>Hidden single</source>
        <translation>Singleton caché</translation>
    </message>
    <message>
        <source>Naked single</source>
        <translation>Singleton nu</translation>
    </message>
    <message>
        <source>Pointing</source>
        <translation>Candidats pointants</translation>
    </message>
    <message>
        <source>Claiming</source>
        <translation>Réduction bloc-ligne</translation>
    </message>
    <message>
        <source>Naked pair</source>
        <translation>Paire nue</translation>
    </message>
    <message>
        <source>Hidden pair</source>
        <translation>Paire cachée</translation>
    </message>
    <message>
        <source>Naked triple</source>
        <translation>Triplet nu</translation>
    </message>
    <message>
        <source>Hidden triple</source>
        <translation>Triplet caché</translation>
    </message>
    <message>
        <source>X-Wing</source>
        <translation>X-Wing</translation>
    </message>
    <message>
        <source>Swordfish</source>
        <translation>Swordfish</translation>
    </message>
    <message>
        <source>Skyscraper</source>
        <translation>Gratte-ciel</translation>
    </message>
    <message>
        <source>2-String Kite</source>
        <translation>Cerf-volant</translation>
    </message>
    <message>
        <source>XY-Wing</source>
        <translation>XY-Wing</translation>
    </message>
    <message>
        <source>Empty Rectangle</source>
        <translation>Rectangle vide</translation>
    </message>
    <message>
        <source>Finned X-Wing</source>
        <translation>X-Wing à nageoire</translation>
    </message>
    <message>
        <source>XYZ-Wing</source>
        <translation>XYZ-Wing</translation>
    </message>
    <message>
        <source>W-Wing</source>
        <translation>W-Wing</translation>
    </message>
    <message>
        <source>Naked quad</source>
        <translation>Quadruplet nu</translation>
    </message>
    <message>
        <source>Jellyfish</source>
        <translation>Jellyfish</translation>
    </message>
    <message>
        <source>Hidden quad</source>
        <translation>Quadruplet caché</translation>
    </message>
    <message>
        <source>Finned Swordfish</source>
        <translation>Swordfish à nageoire</translation>
    </message>
    <message>
        <source>BUG+1</source>
        <translation>BUG+1</translation>
    </message>
    <message>
        <source>Finned Jellyfish</source>
        <translation>Jellyfish à nageoire</translation>
    </message>
    <message>
        <source>X-Chain</source>
        <translation>Chaîne X</translation>
    </message>
    <message>
        <source>XY-Chain</source>
        <translation>Chaîne XY</translation>
    </message>
    <message>
        <source>Alternating chain</source>
        <translation>Chaîne alternée</translation>
    </message>
    <message>
        <source>ALS-XZ</source>
        <translation>ALS-XZ</translation>
    </message>
    <message>
        <source>Forcing chain</source>
        <translation>Chaîne forcée</translation>
    </message>
    <message>
        <source>Remote pair</source>
        <translation>Paire distante</translation>
    </message>
    <message>
        <source>Hidden rectangle</source>
        <translation>Rectangle caché</translation>
    </message>
    <message>
        <source>Simple colouring</source>
        <translation>Coloriage simple</translation>
    </message>
    <message>
        <source>WXYZ-Wing</source>
        <translation>WXYZ-Wing</translation>
    </message>
    <message>
        <source>Sue de Coq</source>
        <translation>Sue de Coq</translation>
    </message>
    <message>
        <source>Grouped chain</source>
        <translation>Chaîne groupée</translation>
    </message>
    <message>
        <source>Last cell of a cage</source>
        <translation>Dernière case de cage</translation>
    </message>
    <message>
        <source>Rule of 45</source>
        <translation>Règle des 45</translation>
    </message>
    <message>
        <source>Cage combinations</source>
        <translation>Combinaisons de cage</translation>
    </message>
    <message>
        <source>Digit that a cage must hold</source>
        <translation>Chiffre obligé de cage</translation>
    </message>
    <message>
        <source>Cage and house overlap</source>
        <translation>Recouvrement de cage</translation>
    </message>
    <message>
        <source>Innies and outies</source>
        <translation>Innies et outies</translation>
    </message>
    <message>
        <source>Law of leftovers</source>
        <translation>Loi des restes</translation>
    </message>
    <message>
        <source>Digit that a clue forces</source>
        <extracomment>A clue is a thermometer, an arrow, a dot or the like, and not a given digit.</extracomment>
        <translation>Chiffre imposé</translation>
    </message>
    <message>
        <source>What a clue allows</source>
        <translation>Limites d’une contrainte</translation>
    </message>
    <message>
        <source>Ways to fill a clue</source>
        <translation>Combinaisons possibles</translation>
    </message>
    <message>
        <source>Digit that a clue must hold</source>
        <translation>Chiffre obligé de contrainte</translation>
    </message>
    <message>
        <source>Seeing every place</source>
        <translation>Voir toutes les places</translation>
    </message>
    <message>
        <source>Looking ahead</source>
        <translation>Anticipation</translation>
    </message>
</context>
<context>
    <name>ninegrid::TimeChart</name>
    <message>
        <source>Chart of times</source>
        <translation>Graphique des temps</translation>
    </message>
    <message>
        <source>The latest game first: %1</source>
        <extracomment>%1 is a list of times with their dates.</extracomment>
        <translation>De la partie la plus récente à la plus ancienne&#xa0;: %1</translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <extracomment>%1 is a game&apos;s time, such as 4:07, and %2 its date.</extracomment>
        <translation>%1 le %2</translation>
    </message>
    <message>
        <source>%1 on %2, not counted for best time</source>
        <extracomment>%1 is a game&apos;s time, such as 4:07, and %2 its date.</extracomment>
        <translation>%1 le %2, hors record</translation>
    </message>
    <message>
        <source>Median</source>
        <translation>Médiane</translation>
    </message>
    <message>
        <source>Not counted for best time</source>
        <translation>Ne compte pas pour le record</translation>
    </message>
</context>
<context>
    <name>ninegrid::TrendChart</name>
    <message numerus="yes">
        <source>%1: %2 on average in the last %n game(s)</source>
        <extracomment>%1 is what is measured, such as &quot;Mistakes&quot;, and %2 its mean.</extracomment>
        <translation>
            <numerusform>%1 : %2 sur %n partie</numerusform>
            <numerusform>%1 : %2 en moyenne sur les %n dernières parties</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ninegrid::Words</name>
    <message>
        <source>Easy</source>
        <translation>Facile</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Moyen</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Difficile</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Expert</translation>
    </message>
    <message>
        <source>Extreme</source>
        <translation>Extrême</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>Jaune</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Vert</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Bleu</translation>
    </message>
    <message>
        <source>Violet</source>
        <translation>Violet</translation>
    </message>
    <message>
        <source>The givens clash: two %1s in row %2.</source>
        <translation>Chiffres donnés en conflit&#xa0;: deux %1 dans la ligne %2.</translation>
    </message>
    <message>
        <source>The givens clash: two %1s in column %2.</source>
        <translation>Chiffres donnés en conflit&#xa0;: deux %1 dans la colonne %2.</translation>
    </message>
    <message>
        <source>The givens clash: two %1s in box %2.</source>
        <translation>Chiffres donnés en conflit&#xa0;: deux %1 dans le bloc %2.</translation>
    </message>
    <message numerus="yes">
        <source>The grid has %n clue(s); no puzzle has fewer than 17.</source>
        <translation>
            <numerusform>La grille a %n chiffre donné&#xa0;; il en faut au moins 17.</numerusform>
            <numerusform>La grille a %n chiffres donnés&#xa0;; il en faut au moins 17.</numerusform>
        </translation>
    </message>
    <message>
        <source>The grid has no solution.</source>
        <translation>La grille n’a pas de solution.</translation>
    </message>
    <message>
        <source>The grid has more than one solution.</source>
        <translation>La grille a plusieurs solutions.</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Classique</translation>
    </message>
    <message>
        <source>Killer</source>
        <translation>Killer</translation>
    </message>
    <message>
        <source>Sudoku X</source>
        <translation>Sudoku X</translation>
    </message>
    <message>
        <source>Jigsaw</source>
        <translation>Irrégulier</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <extracomment>A variant and a level, as in &quot;Killer · Hard&quot;.</extracomment>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>The givens clash: two %1s in region %2.</source>
        <translation>Chiffres donnés en conflit : deux %1 dans la région %2.</translation>
    </message>
    <message>
        <source>The givens clash: two %1s on diagonal %2.</source>
        <translation>Chiffres donnés en conflit : deux %1 sur la diagonale %2.</translation>
    </message>
    <message>
        <source>The givens clash: two %1s in shaded area %2.</source>
        <translation>Chiffres donnés en conflit : deux %1 dans la zone teintée %2.</translation>
    </message>
    <message>
        <source>The givens clash: two %1s in cage %2.</source>
        <translation>Chiffres donnés en conflit : deux %1 dans la cage %2.</translation>
    </message>
    <message>
        <source>The puzzle is too hard to check: whether it has exactly one solution could not be settled in a few seconds.</source>
        <translation>La grille est trop difficile à vérifier : quelques secondes n’ont pas suffi pour savoir si elle a une seule solution.</translation>
    </message>
    <message>
        <source>Thermo</source>
        <extracomment>Three kinds of Sudoku: with thermometers, with arrows, and with black and white dots.</extracomment>
        <translation>Thermo</translation>
    </message>
    <message>
        <source>Arrow</source>
        <translation>Flèches</translation>
    </message>
    <message>
        <source>Dots</source>
        <translation>Points</translation>
    </message>
    <message>
        <source>As drawn</source>
        <extracomment>In place of a level, for a puzzle that is played as its setter drew it.</extracomment>
        <translation>Telle quelle</translation>
    </message>
    <message>
        <source>Special rules · %1</source>
        <translation>Règles spéciales · %1</translation>
    </message>
</context>
</TS>
