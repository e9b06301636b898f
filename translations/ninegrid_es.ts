<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
<context>
    <name>QCocoaMenuItem</name>
    <message>
        <source>Copy</source>
        <translation>Copiar</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Pegar</translation>
    </message>
</context>
<context>
    <name>ninegrid::AboutPage</name>
    <message>
        <source>About Ninegrid</source>
        <translation>Acerca de Ninegrid</translation>
    </message>
    <message>
        <source>Your games are kept in %1.</source>
        <translation>Tus partidas se guardan en %1.</translation>
    </message>
    <message>
        <source>Sudoku, alone or racing friends</source>
        <translation>Sudoku, a solas o en carrera con amigos</translation>
    </message>
    <message>
        <source>Free software under the MIT licence. It uses Qt %1 under the LGPL.</source>
        <translation>Software libre con licencia MIT. Usa Qt %1 con licencia LGPL.</translation>
    </message>
</context>
<context>
    <name>ninegrid::AccessibleCell</name>
    <message>
        <source>%1, given</source>
        <translation>%1, dado</translation>
    </message>
    <message>
        <source>%1, entered</source>
        <translation>%1, escrito</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>vacía</translation>
    </message>
    <message>
        <source>notes %1</source>
        <translation>notas %1</translation>
    </message>
    <message>
        <source>clash</source>
        <translation>conflicto</translation>
    </message>
    <message>
        <source>wrong</source>
        <translation>incorrecto</translation>
    </message>
    <message>
        <source>Row %1, column %2: %3</source>
        <extracomment>Read aloud for a cell. %3 is a list such as &quot;7, entered, clash&quot;.</extracomment>
        <translation>Fila %1, columna %2: %3</translation>
    </message>
    <message>
        <source>corner marks %1</source>
        <translation>notas de esquina %1</translation>
    </message>
    <message>
        <source>after the bookmark</source>
        <translation>tras el marcador</translation>
    </message>
    <message>
        <source>picked out</source>
        <extracomment>The cell is one of those that &quot;Show one digit&quot; or &quot;Show cells with two notes&quot; picks out.</extracomment>
        <translation>resaltada</translation>
    </message>
    <message>
        <source>its digit is not noted</source>
        <translation>su número no está anotado</translation>
    </message>
    <message>
        <source>Its cage is %1.</source>
        <extracomment>Read aloud. %1 is a list of cells: &quot;R1C3, R1C4 and R2C3&quot;.</extracomment>
        <translation>Su jaula abarca %1.</translation>
    </message>
    <message>
        <source>It clashes with row %1, column %2.</source>
        <translation>Hay un conflicto con la fila %1, columna %2.</translation>
    </message>
    <message>
        <source>The cells of %1 are %2.</source>
        <extracomment>Read aloud. %1 is a clue, &quot;the thermometer at R1C3&quot;, and %2 lists its cells in their order.</extracomment>
        <translation>En %1, las casillas son %2.</translation>
    </message>
</context>
<context>
    <name>ninegrid::AtomicFile</name>
    <message>
        <source>%1 could not be saved: the disk is full.</source>
        <translation>No se pudo guardar %1: el disco está lleno.</translation>
    </message>
    <message>
        <source>%1 could not be saved: its folder does not exist.</source>
        <translation>No se pudo guardar %1: su carpeta no existe.</translation>
    </message>
    <message>
        <source>%1 could not be saved: writing there is not allowed.</source>
        <translation>No se pudo guardar %1: no hay permiso para escribir ahí.</translation>
    </message>
</context>
<context>
    <name>ninegrid::BoardWidget</name>
    <message>
        <source>Sudoku board</source>
        <translation>Tablero de sudoku</translation>
    </message>
</context>
<context>
    <name>ninegrid::Booklet</name>
    <message>
        <source>Solution %1</source>
        <extracomment>Captions on paper; %1 is the puzzle&apos;s number.</extracomment>
        <translation>Solución %1</translation>
    </message>
    <message>
        <source>Puzzle %1</source>
        <translation>Sudoku %1</translation>
    </message>
    <message>
        <source>Solution: %1</source>
        <extracomment>A caption on paper; %1 is the puzzle&apos;s name.</extracomment>
        <translation>Solución: %1</translation>
    </message>
</context>
<context>
    <name>ninegrid::CalendarPage</name>
    <message>
        <source>Daily puzzles</source>
        <translation>Sudokus diarios</translation>
    </message>
    <message>
        <source>Next month</source>
        <translation>Mes siguiente</translation>
    </message>
    <message>
        <source>Previous month</source>
        <translation>Mes anterior</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <extracomment>A month and its year: &quot;March 2027&quot;.</extracomment>
        <translation>%1 de %2</translation>
    </message>
</context>
<context>
    <name>ninegrid::ClueReasons</name>
    <message>
        <source>%1 is %2.</source>
        <extracomment>%1 is a cell, and %2 a digit.</extracomment>
        <translation>%1 es %2.</translation>
    </message>
    <message>
        <source>%1 can only be %2.</source>
        <extracomment>%1 is a cell, and %2 lists digits: &quot;3 or 5&quot;.</extracomment>
        <translation>%1 solo puede ser %2.</translation>
    </message>
    <message>
        <source>With the digits that are written, that can only be %1 = %2.</source>
        <extracomment>%1 is a sum, such as &quot;2+6&quot;, and %2 its total.</extracomment>
        <translation>Con los números ya escritos, solo puede ser %1 = %2.</translation>
    </message>
    <message>
        <source>%1 with %2</source>
        <extracomment>Two digits that go together: &quot;2 with 4&quot;.</extracomment>
        <translation>%1 con %2</translation>
    </message>
    <message>
        <source>Their candidates allow only %1.</source>
        <extracomment>%1 lists pairs: &quot;2 with 4 or 4 with 8&quot;.</extracomment>
        <translation>Sus candidatos solo permiten %1.</translation>
    </message>
    <message>
        <source>With %1 in one of them, no digit would do for the other.</source>
        <extracomment>%1 lists digits: &quot;5, 7 or 9&quot;.</extracomment>
        <translation>Con un %1 en una de ellas, ningún número serviría para la otra.</translation>
    </message>
    <message>
        <source>Neither cell can be %1, so neither can be %2.</source>
        <extracomment>%1 and %2 list digits: &quot;3 or 5&quot;.</extracomment>
        <translation>Ninguna de las dos casillas puede ser %1, así que ninguna puede ser %2.</translation>
    </message>
    <message>
        <source>With %1 in %2, no digit would do for %3.</source>
        <extracomment>%1 lists digits: &quot;5, 7 or 9&quot;. %2 and %3 are cells.</extracomment>
        <translation>Con un %1 en %2, ningún número serviría para %3.</translation>
    </message>
    <message>
        <source>%1 cannot be %2, so %3 cannot be %4.</source>
        <extracomment>%1 and %3 are cells. %2 and %4 list digits: &quot;3 or 5&quot;.</extracomment>
        <translation>%1 no puede ser %2, así que %3 no puede ser %4.</translation>
    </message>
    <message numerus="yes">
        <source>%1 has %n cell(s) after it, so it is at most %2.</source>
        <extracomment>%1 is a cell, and %2 a digit.</extracomment>
        <translation>
            <numerusform>%1 tiene %n casilla después, así que es como máximo %2.</numerusform>
            <numerusform>%1 tiene %n casillas después, así que es como máximo %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 has %n cell(s) before it, so it is at least %2.</source>
        <translation>
            <numerusform>%1 tiene %n casilla antes, así que es como mínimo %2.</numerusform>
            <numerusform>%1 tiene %n casillas antes, así que es como mínimo %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is at most %2.</source>
        <extracomment>%1 is a cell, and %2 a digit.</extracomment>
        <translation>%1 es como máximo %2.</translation>
    </message>
    <message>
        <source>%1 is at least %2.</source>
        <translation>%1 es como mínimo %2.</translation>
    </message>
    <message numerus="yes">
        <source>%1 lies %n cell(s) before it, so it is at most %2.</source>
        <extracomment>%1 is a cell, and %2 a digit. &quot;It&quot; is the cell of the sentence before.</extracomment>
        <translation>
            <numerusform>%1 está %n casilla antes, así que es como máximo %2.</numerusform>
            <numerusform>%1 está %n casillas antes, así que es como máximo %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 lies %n cell(s) after it, so it is at least %2.</source>
        <extracomment>%1 is a cell, and %2 a digit. &quot;It&quot; is the cell of the sentence before.</extracomment>
        <translation>
            <numerusform>%1 está %n casilla después, así que es como mínimo %2.</numerusform>
            <numerusform>%1 está %n casillas después, así que es como mínimo %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>Its cells have too few digits left for that.</source>
        <translation>A sus casillas no les quedan números suficientes para eso.</translation>
    </message>
    <message>
        <source>The rest follows in the same way.</source>
        <translation>El resto se deduce de la misma manera.</translation>
    </message>
    <message>
        <source>They make at least %1.</source>
        <extracomment>&quot;They&quot; are the digits on an arrow, and %1 is a number.</extracomment>
        <translation>Suman como mínimo %1.</translation>
    </message>
    <message>
        <source>They make at most %1.</source>
        <translation>Suman como máximo %1.</translation>
    </message>
    <message>
        <source>With %1 in %2 they would make at least %3, and they may not make more than %4.</source>
        <extracomment>%1 is a digit, %2 a cell, and %3 and %4 are numbers.</extracomment>
        <translation>Con un %1 en %2 sumarían como mínimo %3, y no pueden pasar de %4.</translation>
    </message>
    <message>
        <source>With %1 in %2 they would make at most %3, and they may not make less than %4.</source>
        <extracomment>%1 is a digit, %2 a cell, and %3 and %4 are numbers.</extracomment>
        <translation>Con un %1 en %2 sumarían como máximo %3, y no pueden bajar de %4.</translation>
    </message>
    <message>
        <source>No choice of their candidates makes %1.</source>
        <extracomment>&quot;They&quot; are the digits on an arrow, and %1 is a digit.</extracomment>
        <translation>Ninguna combinación de sus candidatos suma %1.</translation>
    </message>
    <message>
        <source>With %1 in %2, the remaining %4 could not be made in %3.</source>
        <extracomment>%1 is a digit, %2 a cell, %3 one or more other cells and %4 a number.</extracomment>
        <translation>Con un %1 en %2, faltaría sumar %4 en %3, y no es posible.</translation>
    </message>
    <message>
        <source>With %1 in %2, no choice of the other cells’ candidates makes the sum come out.</source>
        <extracomment>%1 is a digit, and %2 a cell.</extracomment>
        <translation>Con un %1 en %2, la suma no sale con ninguna combinación de candidatos de las demás casillas.</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <extracomment>A run of digits: &quot;2 to 5&quot;.</extracomment>
        <translation>del %1 al %2</translation>
    </message>
    <message>
        <source>Its cells can only make %1.</source>
        <extracomment>%1 lists runs: &quot;1 to 4 or 2 to 5&quot;.</extracomment>
        <translation>Sus números solo pueden ir %1.</translation>
    </message>
    <message>
        <source>With %1 in %2, the other cells could not hold the rest.</source>
        <extracomment>%1 is a digit, and %2 a cell.</extracomment>
        <translation>Con un %1 en %2, los números restantes no cabrían en las demás casillas.</translation>
    </message>
    <message>
        <source>No circle is lower than %1 or higher than %2, so the line lies strictly between these.</source>
        <extracomment>%1 and %2 are digits.</extracomment>
        <translation>Ningún círculo es menor que %1 ni mayor que %2, así que la línea queda entre esos dos números, sin incluirlos.</translation>
    </message>
    <message>
        <source>They leave no room for another digit in %1.</source>
        <extracomment>&quot;They&quot; are the digits that a circle lists, and %1 is one or more cells.</extracomment>
        <translation>No dejan sitio para otro número en %1.</translation>
    </message>
    <message>
        <source>Of those cells, only %2 can take the %1.</source>
        <extracomment>%1 is a digit, and %2 one or more cells.</extracomment>
        <translation>De esas casillas, el %1 solo cabe en %2.</translation>
    </message>
    <message>
        <source>With the candidates that are left, that needs the digit %1 in %2.</source>
        <extracomment>%1 is a digit, and %2 lists cells.</extracomment>
        <translation>Con los candidatos que quedan, para eso hace falta el número %1 en %2.</translation>
    </message>
    <message>
        <source>Without the digit %1 in %2 they would make at least %3, and they may not make more than %4.</source>
        <extracomment>%1 is a digit, %2 lists cells, %3 is a sum such as &quot;2+3+4 = 9&quot;, and %4 a number.</extracomment>
        <translation>Sin el número %1 en %2 sumarían como mínimo %3, y no pueden pasar de %4.</translation>
    </message>
    <message>
        <source>Without the digit %1 in %2 they would make at most %3, and they may not make less than %4.</source>
        <extracomment>%1 is a digit, %2 lists cells, %3 is a sum such as &quot;2+3+4 = 9&quot;, and %4 a number.</extracomment>
        <translation>Sin el número %1 en %2 sumarían como máximo %3, y no pueden bajar de %4.</translation>
    </message>
    <message>
        <source>With %1 in %2, the line’s digits could not all lie between the circles.</source>
        <extracomment>%1 lists digits: &quot;3 or 5&quot;. %2 is a cell.</extracomment>
        <translation>Con %1 en %2, los números de la línea no podrían quedar todos entre los círculos.</translation>
    </message>
</context>
<context>
    <name>ninegrid::ClueWords</name>
    <message>
        <source>The digits in a dashed cage differ, and add up to its sum.</source>
        <translation>Los números de una jaula de trazos son distintos y dan su suma.</translation>
    </message>
    <message>
        <source>the %3 cage at %1</source>
        <extracomment>Here and in the other clues&apos; words, %1 and %2 are cells, and %3 is a number or lists digits.</extracomment>
        <translation>la jaula de %3 en %1</translation>
    </message>
    <message>
        <source>The digits in the cage at %1 differ, and add up to %3.</source>
        <translation>Los números de la jaula de %1 son distintos y suman %3.</translation>
    </message>
    <message>
        <source>The digits in a dashed cage without a sum differ.</source>
        <translation>Los números de una jaula de trazos sin suma son distintos.</translation>
    </message>
    <message>
        <source>the cage at %1</source>
        <translation>la jaula de %1</translation>
    </message>
    <message>
        <source>The digits in the cage at %1 differ.</source>
        <translation>Los números de la jaula de %1 son distintos.</translation>
    </message>
    <message>
        <source>Digits rise along a thermometer, from its bulb.</source>
        <translation>Los números crecen a lo largo de un termómetro, desde su bulbo.</translation>
    </message>
    <message>
        <source>the thermometer at %1</source>
        <translation>el termómetro de %1</translation>
    </message>
    <message>
        <source>Digits rise along the thermometer from its bulb at %1.</source>
        <translation>Los números crecen a lo largo del termómetro desde su bulbo, en %1.</translation>
    </message>
    <message>
        <source>The digits on an arrow add up to the number in its oval, read from the left or from the top.</source>
        <translation>Los números de una flecha suman el número de su óvalo, leído desde la izquierda o desde arriba.</translation>
    </message>
    <message>
        <source>the arrow from %1</source>
        <translation>la flecha que sale de %1</translation>
    </message>
    <message>
        <source>The digits on the arrow add up to the number in the oval at %1.</source>
        <translation>Los números de la flecha suman el número del óvalo de %1.</translation>
    </message>
    <message>
        <source>The digits on an arrow add up to the digit in its circle.</source>
        <translation>Los números de una flecha suman el número de su círculo.</translation>
    </message>
    <message>
        <source>The digits on the arrow add up to the circle at %1.</source>
        <translation>Los números de la flecha suman el número del círculo de %1.</translation>
    </message>
    <message>
        <source>The digits in a small circle all stand in the four cells around it.</source>
        <translation>Todos los números de un círculo pequeño están en las cuatro casillas que lo rodean.</translation>
    </message>
    <message>
        <source>the circle with %3 at %1</source>
        <translation>el círculo con %3 junto a %1</translation>
    </message>
    <message>
        <source>The four cells around the circle at %1 must hold %3.</source>
        <translation>Las cuatro casillas que rodean el círculo junto a %1 deben llevar %3.</translation>
    </message>
    <message>
        <source>The digits on a line between two circles are higher than one circle and lower than the other.</source>
        <translation>Los números de una línea entre dos círculos son mayores que el de un círculo y menores que el del otro.</translation>
    </message>
    <message>
        <source>the line from %1 to %2</source>
        <translation>la línea de %1 a %2</translation>
    </message>
    <message>
        <source>The digits on the line from %1 to %2 lie between those in its two circles.</source>
        <translation>Los números de la línea de %1 a %2 quedan entre los de sus dos círculos.</translation>
    </message>
    <message>
        <source>A number outside the grid is the sum of the diagonal that it points along. Digits may repeat there.</source>
        <translation>Un número fuera de la cuadrícula es la suma de la diagonal que señala. En ella se pueden repetir números.</translation>
    </message>
    <message>
        <source>the %3 diagonal from %1</source>
        <translation>la diagonal de suma %3 que sale de %1</translation>
    </message>
    <message>
        <source>The diagonal from %1 adds up to %3.</source>
        <translation>La diagonal que sale de %1 suma %3.</translation>
    </message>
    <message>
        <source>A broad purple line holds consecutive digits, in any order.</source>
        <translation>Una línea morada ancha lleva números consecutivos, en cualquier orden.</translation>
    </message>
    <message>
        <source>the purple line at %1</source>
        <translation>la línea morada de %1</translation>
    </message>
    <message>
        <source>The purple line at %1 holds consecutive digits, in any order.</source>
        <translation>La línea morada de %1 lleva números consecutivos, en cualquier orden.</translation>
    </message>
    <message>
        <source>Digits across a white dot with a number differ by that number.</source>
        <translation>Si un punto blanco lleva un número, esa es la diferencia entre los números de sus dos lados.</translation>
    </message>
    <message>
        <source>the white dot with a %3 between %1 and %2</source>
        <translation>el punto blanco con un %3 entre %1 y %2</translation>
    </message>
    <message>
        <source>Across their white dot, %1 and %2 differ by %3.</source>
        <translation>Por el punto blanco que las une, %1 y %2 se diferencian en %3.</translation>
    </message>
    <message>
        <source>Digits across a white dot differ by 1.</source>
        <translation>Los números a ambos lados de un punto blanco se diferencian en 1.</translation>
    </message>
    <message>
        <source>the white dot between %1 and %2</source>
        <translation>el punto blanco entre %1 y %2</translation>
    </message>
    <message>
        <source>Across a black dot with a number, one digit is that many times the other.</source>
        <translation>Si un punto negro lleva un número, un lado vale esas veces el otro.</translation>
    </message>
    <message>
        <source>the black dot with a %3 between %1 and %2</source>
        <translation>el punto negro con un %3 entre %1 y %2</translation>
    </message>
    <message>
        <source>Across their black dot, one of %1 and %2 is %3 times the other.</source>
        <translation>Por el punto negro que une %1 y %2, una vale %3 veces la otra.</translation>
    </message>
    <message>
        <source>Across a black dot, one digit is twice the other.</source>
        <translation>A los lados de un punto negro, un número es el doble del otro.</translation>
    </message>
    <message>
        <source>the black dot between %1 and %2</source>
        <translation>el punto negro entre %1 y %2</translation>
    </message>
    <message>
        <source>Across their black dot, one of %1 and %2 is twice the other.</source>
        <translation>Por el punto negro que une %1 y %2, una es el doble de la otra.</translation>
    </message>
    <message>
        <source>Digits across an X add up to 10, and across a V to 5.</source>
        <translation>Los números a ambos lados de una X suman 10, y los de una V, 5.</translation>
    </message>
    <message>
        <source>the sum of %3 between %1 and %2</source>
        <translation>la suma de %3 entre %1 y %2</translation>
    </message>
    <message>
        <source>The letter between %1 and %2 makes them add up to %3.</source>
        <translation>La letra entre %1 y %2 indica que suman %3.</translation>
    </message>
    <message>
        <source>Neighbours on a thin green line differ by at least %3.</source>
        <translation>Los números vecinos en una línea verde fina se diferencian al menos en %3.</translation>
    </message>
    <message>
        <source>the green line at %1</source>
        <translation>la línea verde de %1</translation>
    </message>
    <message>
        <source>As neighbours on a green line, %1 and %2 differ by at least %3.</source>
        <translation>Como son vecinas en una línea verde, %1 y %2 se diferencian al menos en %3.</translation>
    </message>
    <message>
        <source>A grey line with a stripe reads the same from both ends.</source>
        <translation>Una línea gris con una raya se lee igual desde ambos extremos.</translation>
    </message>
    <message>
        <source>the grey line from %1 to %2</source>
        <translation>la línea gris de %1 a %2</translation>
    </message>
    <message>
        <source>The grey line reads the same from both ends, so %1 and %2 are equal.</source>
        <translation>La línea gris se lee igual desde ambos extremos, así que %1 y %2 son iguales.</translation>
    </message>
    <message>
        <source>Two shaded areas with the same letter hold the same digits in the same places.</source>
        <translation>Dos zonas sombreadas con la misma letra llevan los mismos números en las mismas posiciones.</translation>
    </message>
    <message>
        <source>the twin areas at %1</source>
        <translation>el par de zonas gemelas de %1</translation>
    </message>
    <message>
        <source>%1 and %2 have the same place in twin areas, so they are equal.</source>
        <translation>%1 y %2 ocupan la misma posición en zonas gemelas, así que son iguales.</translation>
    </message>
    <message>
        <source>A cell with a grey disc holds an odd digit.</source>
        <translation>Una casilla con un disco gris lleva un número impar.</translation>
    </message>
    <message>
        <source>the grey disc in %1</source>
        <translation>el disco gris de %1</translation>
    </message>
    <message>
        <source>%1 has a grey disc, so it is odd.</source>
        <translation>%1 tiene un disco gris, así que es impar.</translation>
    </message>
    <message>
        <source>A cell with a grey square holds an even digit.</source>
        <translation>Una casilla con un cuadrado gris lleva un número par.</translation>
    </message>
    <message>
        <source>the grey square in %1</source>
        <translation>el cuadrado gris de %1</translation>
    </message>
    <message>
        <source>%1 has a grey square, so it is even.</source>
        <translation>%1 tiene un cuadrado gris, así que es par.</translation>
    </message>
    <message>
        <source>A cell with small digits on a grey tab holds one of them.</source>
        <translation>Una casilla con números pequeños en una etiqueta gris lleva uno de ellos.</translation>
    </message>
    <message>
        <source>the small digits %3 in %1</source>
        <translation>la etiqueta con %3 en %1</translation>
    </message>
    <message>
        <source>%1 holds one of its small printed digits, which are %3.</source>
        <translation>%1 lleva uno de los números pequeños de su etiqueta, que son %3.</translation>
    </message>
    <message>
        <source>A cell with marks that point inwards is lower than each neighbour without them.</source>
        <translation>Una casilla con marcas hacia dentro es menor que cada vecina que no las tenga.</translation>
    </message>
    <message>
        <source>the lowest cell at %1</source>
        <translation>la casilla de mínimo en %1</translation>
    </message>
    <message>
        <source>%1 is marked as lower than its neighbour %2.</source>
        <translation>%1 está marcada como menor que su vecina %2.</translation>
    </message>
    <message>
        <source>A cell with marks that point outwards is higher than each neighbour without them.</source>
        <translation>Una casilla con marcas hacia fuera es mayor que cada vecina que no las tenga.</translation>
    </message>
    <message>
        <source>the highest cell at %1</source>
        <translation>la casilla de máximo en %1</translation>
    </message>
    <message>
        <source>%1 is marked as higher than its neighbour %2.</source>
        <translation>%1 está marcada como mayor que su vecina %2.</translation>
    </message>
    <message>
        <source>Cells that touch at a corner differ.</source>
        <translation>Las casillas que se tocan por una esquina llevan números distintos.</translation>
    </message>
    <message>
        <source>%1 and %2 touch at a corner, so they differ.</source>
        <translation>%1 y %2 se tocan por una esquina, así que son distintas.</translation>
    </message>
    <message>
        <source>Cells a chess knight’s move apart differ.</source>
        <translation>Las casillas a un salto de caballo de ajedrez llevan números distintos.</translation>
    </message>
    <message>
        <source>%1 and %2 are a knight’s move apart, so they differ.</source>
        <translation>%1 y %2 están a un salto de caballo, así que son distintas.</translation>
    </message>
    <message>
        <source>Neighbours with no dot between them never differ by %3.</source>
        <translation>Dos vecinas sin un punto entre ellas nunca se diferencian en %3.</translation>
    </message>
    <message>
        <source>%1 and %2 are neighbours with no dot, so they do not differ by %3.</source>
        <translation>%1 y %2 son vecinas sin punto, así que no se diferencian en %3.</translation>
    </message>
    <message>
        <source>Of neighbours with no dot between them, one is never %3 times the other.</source>
        <translation>De dos vecinas sin un punto entre ellas, una nunca vale %3 veces la otra.</translation>
    </message>
    <message>
        <source>%1 and %2 are neighbours with no dot, so neither is %3 times the other.</source>
        <translation>%1 y %2 son vecinas sin punto, así que ninguna vale %3 veces la otra.</translation>
    </message>
    <message>
        <source>Neighbours with no X or V between them never add up to 5 or 10.</source>
        <translation>Dos vecinas sin una X ni una V entre ellas nunca suman 5 ni 10.</translation>
    </message>
    <message>
        <source>%1 and %2 are neighbours with no X or V, so they do not add up to 5 or 10.</source>
        <translation>%1 y %2 son vecinas sin X ni V, así que no suman 5 ni 10.</translation>
    </message>
    <message>
        <source>%1 differ because of %2.</source>
        <extracomment>%1 is two cells, and %2 a clue: &quot;the thermometer at R1C3&quot;.</extracomment>
        <translation>%1 son distintas porque lo exige %2.</translation>
    </message>
    <message>
        <source>twin of %1</source>
        <extracomment>Read aloud for a cell. %1 is another cell.</extracomment>
        <translation>gemela de %1</translation>
    </message>
    <message>
        <source>cell %1 of %2 of %3</source>
        <extracomment>Read aloud for a cell. %1 and %2 are numbers, and %3 is a clue: &quot;the thermometer at R1C3&quot;.</extracomment>
        <translation>casilla %1 de %2 en %3</translation>
    </message>
</context>
<context>
    <name>ninegrid::CollectionModel</name>
    <message>
        <source>Solved</source>
        <extracomment>The state of one puzzle in a list.</extracomment>
        <translation>Resuelto</translation>
    </message>
    <message>
        <source>Started</source>
        <extracomment>The state of one puzzle in a list.</extracomment>
        <translation>Empezado</translation>
    </message>
    <message>
        <source>Difficulty %1</source>
        <extracomment>%1 is a puzzle&apos;s difficulty, such as 4.2.</extracomment>
        <translation>Dificultad %1</translation>
    </message>
    <message>
        <source>Par %2 · Difficulty %1</source>
        <extracomment>%1 is a puzzle&apos;s difficulty, such as 4.2, and %2 the time that a typical player needs.</extracomment>
        <translation>Par %2 · Dificultad %1</translation>
    </message>
</context>
<context>
    <name>ninegrid::CollectionPage</name>
    <message>
        <source>Play</source>
        <translation>Jugar</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Sudokus</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>Guardar como…</translation>
    </message>
    <message>
        <source>%1 What could not be read was left out.</source>
        <extracomment>%1 is a sentence, such as &quot;Saved as a.sdm.&quot;</extracomment>
        <translation>%1 Se omitió lo que no se pudo leer.</translation>
    </message>
    <message>
        <source>Puzzle %1</source>
        <translation>Sudoku %1</translation>
    </message>
    <message numerus="yes">
        <source>%n given(s)</source>
        <translation>
            <numerusform>%n número dado</numerusform>
            <numerusform>%n números dados</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln puzzle(s)</source>
        <translation>
            <numerusform>%Ln sudoku</numerusform>
            <numerusform>%Ln sudokus</numerusform>
        </translation>
    </message>
    <message>
        <source>%1% graded</source>
        <extracomment>%1 is a percentage of the puzzles.</extracomment>
        <translation>%1&#xa0;% evaluado</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>Orden</translation>
    </message>
    <message>
        <source>As in the file</source>
        <extracomment>Orders of a list of puzzles. Par is the time that a typical player needs.</extracomment>
        <translation>Como en el archivo</translation>
    </message>
    <message>
        <source>By par time</source>
        <translation>Por tiempo par</translation>
    </message>
    <message numerus="yes">
        <source>%Ln cannot be played here</source>
        <extracomment>How many of a file&apos;s puzzles are faulty or have rules that Ninegrid does not play.</extracomment>
        <translation>
            <numerusform>%Ln no se puede jugar aquí</numerusform>
            <numerusform>%Ln no se pueden jugar aquí</numerusform>
        </translation>
    </message>
    <message>
        <source>By difficulty</source>
        <translation>Por dificultad</translation>
    </message>
</context>
<context>
    <name>ninegrid::Compliments</name>
    <message numerus="yes">
        <source>Within %n second(s) of the winner</source>
        <extracomment>Kind words about one player of a race, with room for about 45 letters.</extracomment>
        <translation>
            <numerusform>A %n segundo de la victoria</numerusform>
            <numerusform>A %n segundos de la victoria</numerusform>
        </translation>
    </message>
    <message>
        <source>In the lead for %1</source>
        <extracomment>%1 is a length of time, such as 1:20.</extracomment>
        <translation>En cabeza durante %1</translation>
    </message>
    <message>
        <source>Not one wrong digit</source>
        <translation>Ni un solo número mal</translation>
    </message>
    <message>
        <source>First off the mark</source>
        <translation>La salida más rápida</translation>
    </message>
    <message>
        <source>Found and mended every slip</source>
        <translation>Encontró y corrigió cada fallo</translation>
    </message>
    <message numerus="yes">
        <source>%n right in a row</source>
        <translation>
            <numerusform>%n acierto seguido</numerusform>
            <numerusform>%n aciertos seguidos</numerusform>
        </translation>
    </message>
    <message>
        <source>Saw it through to the end</source>
        <translation>Llegó hasta el final</translation>
    </message>
    <message numerus="yes">
        <source>Cracked %n cell(s)</source>
        <translation>
            <numerusform>Resolvió %n casilla</numerusform>
            <numerusform>Resolvió %n casillas</numerusform>
        </translation>
    </message>
    <message>
        <source>Took up the challenge</source>
        <translation>Aceptó el reto</translation>
    </message>
</context>
<context>
    <name>ninegrid::CoursePage</name>
    <message>
        <source>Previous step</source>
        <translation>Paso anterior</translation>
    </message>
    <message>
        <source>Next step</source>
        <translation>Paso siguiente</translation>
    </message>
    <message>
        <source>Course</source>
        <translation>Curso</translation>
    </message>
    <message>
        <source>Done</source>
        <extracomment>Said of a lesson.</extracomment>
        <translation>Hecha</translation>
    </message>
    <message>
        <source>Practise</source>
        <extracomment>Buttons. The second is for a lesson that is done.</extracomment>
        <translation>Practicar</translation>
    </message>
    <message>
        <source>Try it yourself</source>
        <translation>Pruébalo tú</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Siguiente</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Lección</translation>
    </message>
    <message>
        <source>Explanation</source>
        <translation>Explicación</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <extracomment>Counts the pages of a lesson, or its solved exercises.</extracomment>
        <translation>%1 de %2</translation>
    </message>
</context>
<context>
    <name>ninegrid::DayButton</name>
    <message>
        <source>Solved in %1</source>
        <translation>Resuelto en %1</translation>
    </message>
</context>
<context>
    <name>ninegrid::DraftMenus</name>
    <message>
        <source>Size</source>
        <translation>Tamaño</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Dibujar</translation>
    </message>
    <message>
        <source>Choose the size of the grid</source>
        <translation>Elegir el tamaño de la cuadrícula</translation>
    </message>
    <message>
        <source>Choose what to enter: digits, cages, regions, lines or dots</source>
        <translation>Elegir qué introducir: números, jaulas, regiones, líneas o puntos</translation>
    </message>
    <message>
        <source>Digits</source>
        <extracomment>The labels under the icons have room for about nine letters. Draw opens the menu of cages and lines.</extracomment>
        <translation>Números</translation>
    </message>
    <message>
        <source>Draw</source>
        <comment>key</comment>
        <translation>Dibujar</translation>
    </message>
    <message>
        <source>Killer cages</source>
        <translation>Jaulas de Killer</translation>
    </message>
    <message>
        <source>Cages</source>
        <comment>key</comment>
        <translation>Jaulas</translation>
    </message>
    <message>
        <source>Jigsaw regions</source>
        <translation>Regiones irregulares</translation>
    </message>
    <message>
        <source>Regions</source>
        <comment>key</comment>
        <translation>Regiones</translation>
    </message>
    <message>
        <source>Thermometers</source>
        <translation>Termómetros</translation>
    </message>
    <message>
        <source>Thermo</source>
        <comment>key</comment>
        <translation>Termo</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>Flechas</translation>
    </message>
    <message>
        <source>Arrows</source>
        <comment>key</comment>
        <translation>Flechas</translation>
    </message>
    <message>
        <source>White and black dots</source>
        <translation>Puntos blancos y negros</translation>
    </message>
    <message>
        <source>Dots</source>
        <comment>key</comment>
        <translation>Puntos</translation>
    </message>
    <message>
        <source>Both diagonals</source>
        <translation>Ambas diagonales</translation>
    </message>
</context>
<context>
    <name>ninegrid::DrawingWords</name>
    <message>
        <source>%1 with “%2”</source>
        <extracomment>Read aloud. %1 is &quot;a drawn circle&quot; or the like, and %2 is what the setter wrote in it.</extracomment>
        <translation>%1 con «%2»</translation>
    </message>
    <message>
        <source>a drawn line</source>
        <extracomment>This and the next five are read aloud for a cell, and name what the puzzle&apos;s setter drew there.</extracomment>
        <translation>una línea dibujada</translation>
    </message>
    <message>
        <source>a drawn arrow</source>
        <translation>una flecha dibujada</translation>
    </message>
    <message>
        <source>a drawn circle</source>
        <translation>un círculo dibujado</translation>
    </message>
    <message>
        <source>a drawn rectangle</source>
        <translation>un rectángulo dibujado</translation>
    </message>
    <message>
        <source>a drawn cage</source>
        <translation>una jaula dibujada</translation>
    </message>
    <message>
        <source>a coloured background</source>
        <translation>un fondo de color</translation>
    </message>
    <message>
        <source>the text “%1”</source>
        <extracomment>Read aloud for a cell. %1 is what the puzzle&apos;s setter wrote there.</extracomment>
        <translation>el texto «%1»</translation>
    </message>
    <message>
        <source>%1 to the left of the grid</source>
        <extracomment>Read aloud for a cell. Here and in the next three, %1 is a drawing: &quot;the text “12”&quot;.</extracomment>
        <translation>%1 a la izquierda de la cuadrícula</translation>
    </message>
    <message>
        <source>%1 to the right of the grid</source>
        <translation>%1 a la derecha de la cuadrícula</translation>
    </message>
    <message>
        <source>%1 above the grid</source>
        <translation>%1 encima de la cuadrícula</translation>
    </message>
    <message>
        <source>%1 below the grid</source>
        <translation>%1 debajo de la cuadrícula</translation>
    </message>
    <message>
        <source>%1 shared with %2</source>
        <extracomment>Read aloud for a cell. %1 is a drawing on its border, and %2 lists the other cells that it touches.</extracomment>
        <translation>%1 en el borde con %2</translation>
    </message>
</context>
<context>
    <name>ninegrid::EnterPage</name>
    <message>
        <source>Play</source>
        <translation>Jugar</translation>
    </message>
    <message>
        <source>Enter a puzzle</source>
        <translation>Introducir un sudoku</translation>
    </message>
    <message>
        <source>Clear the grid</source>
        <translation>Vaciar la cuadrícula</translation>
    </message>
    <message numerus="yes">
        <source>%n given(s)</source>
        <translation>
            <numerusform>%n número dado</numerusform>
            <numerusform>%n números dados</numerusform>
        </translation>
    </message>
    <message>
        <source>One solution. Level: %1.</source>
        <extracomment>%1 is a level, such as Easy.</extracomment>
        <translation>Solución única. Nivel: %1.</translation>
    </message>
    <message>
        <source>Insert</source>
        <extracomment>The labels under the icons have room for about nine letters.</extracomment>
        <translation>Insertar</translation>
    </message>
    <message>
        <source>Insert a blank, and move the rest on</source>
        <translation>Insertar un hueco y hacer avanzar el resto</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>Remove this cell, and move the rest back</source>
        <translation>Quitar esta casilla y hacer retroceder el resto</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Vaciar</translation>
    </message>
    <message>
        <source>There is no room for another blank: a digit would fall off the end.</source>
        <translation>No cabe otro hueco: un número se saldría por el final.</translation>
    </message>
    <message>
        <source>Type the digits row by row.</source>
        <translation>Escribe los números fila por fila.</translation>
    </message>
    <message numerus="yes">
        <source>%n clue(s) so far</source>
        <translation>
            <numerusform>%n número dado por ahora</numerusform>
            <numerusform>%n números dados por ahora</numerusform>
        </translation>
    </message>
    <message>
        <source>Space or 0 is a blank, and Enter starts the next row.</source>
        <extracomment>Space, Enter, Shift and Delete are keys, here and in the next sentences.</extracomment>
        <translation>Espacio o 0 deja un hueco, e Intro pasa a la fila siguiente.</translation>
    </message>
    <message>
        <source>Missed a blank? Insert puts it in.</source>
        <translation>¿Te saltaste un hueco? «Insertar» lo añade.</translation>
    </message>
    <message numerus="yes">
        <source>This cage has %n cell(s). Type its sum.</source>
        <translation>
            <numerusform>Jaula de %n casilla. Escribe su suma.</numerusform>
            <numerusform>Jaula de %n casillas. Escribe su suma.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This line has %n cell(s) so far.</source>
        <translation>
            <numerusform>Esta línea tiene %n casilla por ahora.</numerusform>
            <numerusform>Esta línea tiene %n casillas por ahora.</numerusform>
        </translation>
    </message>
    <message>
        <source>Draw the first region.</source>
        <translation>Dibuja la primera región.</translation>
    </message>
    <message>
        <source>If one sum is wrong, it is at %1. Select its cage and type the sum again.</source>
        <extracomment>%1 lists cells: &quot;R1C3 or R5C2&quot;.</extracomment>
        <translation>Si hay una sola suma mal, está en %1. Selecciona su jaula y vuelve a escribirla.</translation>
    </message>
    <message>
        <source>Checking for one solution…</source>
        <translation>Comprobando si la solución es única…</translation>
    </message>
    <message>
        <source>The regions are complete.</source>
        <translation>Las regiones están completas.</translation>
    </message>
    <message>
        <source>To type the givens, choose Digits or press D.</source>
        <translation>Para escribir los números dados, elige «Números» o pulsa D.</translation>
    </message>
    <message>
        <source>Draw the first clue.</source>
        <translation>Dibuja la primera restricción.</translation>
    </message>
    <message>
        <source>For a variant, choose Draw.</source>
        <extracomment>Draw is the label of a button.</extracomment>
        <translation>Para una variante, elige «Dibujar».</translation>
    </message>
    <message numerus="yes">
        <source>%n clue(s) so far, and more than one solution.</source>
        <translation>
            <numerusform>%n restricción por ahora, y varias soluciones.</numerusform>
            <numerusform>%n restricciones por ahora, y varias soluciones.</numerusform>
        </translation>
    </message>
    <message>
        <source>Compare the latest clues with the original. Undo takes them back.</source>
        <translation>Compara las últimas restricciones con el original. «Deshacer» las quita.</translation>
    </message>
    <message>
        <source>The givens clash: %1 stands in %2.</source>
        <extracomment>%1 is a digit, and %2 lists cells: &quot;R1C3 and R2C4&quot;.</extracomment>
        <translation>Conflicto: el %1 está dado en %2.</translation>
    </message>
    <message>
        <source>What stands in %1 does not fit %2.</source>
        <extracomment>%1 lists cells, and %2 is a clue: &quot;the thermometer at R1C3&quot;.</extracomment>
        <translation>Lo escrito en %1 no encaja con %2.</translation>
    </message>
    <message>
        <source>Drag from the neighbouring region into a cell to give it back.</source>
        <translation>Para devolver una casilla, arrastra hasta ella desde la región vecina.</translation>
    </message>
    <message numerus="yes">
        <source>The region at %1 has %n cell(s), and needs %2.</source>
        <extracomment>%1 is a cell, such as R1C3, and %2 is a number.</extracomment>
        <translation>
            <numerusform>La región de %1 tiene %n casilla y necesita %2.</numerusform>
            <numerusform>La región de %1 tiene %n casillas y necesita %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>The region at %1 is in pieces.</source>
        <extracomment>%1 is a cell, such as R1C3.</extracomment>
        <translation>La región de %1 está partida.</translation>
    </message>
    <message>
        <source>A region’s cells must be joined by their sides.</source>
        <translation>Las casillas de una región deben estar unidas por sus lados.</translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s) without a region, from %1.</source>
        <extracomment>%1 is the first of those cells, such as R1C3.</extracomment>
        <translation>
            <numerusform>%n casilla sin región: %1.</numerusform>
            <numerusform>%n casillas sin región, desde %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>The cage at %1 cannot add up to %2.</source>
        <extracomment>%1 is a cell, such as R1C3, and %2 is a sum.</extracomment>
        <translation>La jaula de %1 no puede sumar %2.</translation>
    </message>
    <message numerus="yes">
        <source>With %n cell(s), its sum is at least %1 and at most %2. Select it and type the sum again.</source>
        <extracomment>%1 and %2 are sums.</extracomment>
        <translation>
            <numerusform>Con %n casilla, su suma va de %1 a %2. Selecciónala y vuelve a escribir la suma.</numerusform>
            <numerusform>Con %n casillas, su suma va de %1 a %2. Selecciónala y vuelve a escribir la suma.</numerusform>
        </translation>
    </message>
    <message>
        <source>The sums make %1, but a full grid makes %2.</source>
        <extracomment>%1 and %2 are numbers.</extracomment>
        <translation>Las sumas dan %1, pero la cuadrícula suma %2.</translation>
    </message>
    <message>
        <source>Compare the sums with the original. To correct one, select its cage and type.</source>
        <translation>Compara las sumas con el original. Para corregir una, selecciona su jaula y escribe.</translation>
    </message>
    <message>
        <source>The cage at %1 has no sum yet.</source>
        <extracomment>%1 is a cell, such as R1C3.</extracomment>
        <translation>La jaula de %1 aún no tiene suma.</translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s) without a cage, from %1.</source>
        <extracomment>%1 is the first of those cells, such as R1C3.</extracomment>
        <translation>
            <numerusform>%n casilla sin jaula: %1.</numerusform>
            <numerusform>%n casillas sin jaula, desde %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>The sums make %1 of %2. Enter goes to that cell.</source>
        <extracomment>%1 and %2 are numbers: &quot;143 of 405&quot;. Enter is a key.</extracomment>
        <translation>Las sumas dan %1 de %2. Intro va a esa casilla.</translation>
    </message>
    <message>
        <source>Draw a cage with Shift and the arrow keys, and type its sum. Enter goes to the next.</source>
        <translation>Dibuja una jaula con Mayús+flechas y escribe su suma. Intro pasa a la siguiente.</translation>
    </message>
    <message>
        <source>Drag over a cage’s cells, and type its sum. A right click removes a cage.</source>
        <translation>Arrastra por las casillas de una jaula y escribe su suma. Un clic derecho la quita.</translation>
    </message>
    <message>
        <source>Draw a region with Shift and the arrow keys. Enter goes to the next.</source>
        <translation>Dibuja una región con Mayús+flechas. Intro pasa a la siguiente.</translation>
    </message>
    <message>
        <source>Drag over a region’s cells. To add to a region, start inside it.</source>
        <translation>Arrastra por las casillas de una región. Para ampliarla, empieza dentro de ella.</translation>
    </message>
    <message>
        <source>Press Space on each cell from the bulb to the tip, and then Enter.</source>
        <translation>Pulsa Espacio en cada casilla, del bulbo a la punta, y luego Intro.</translation>
    </message>
    <message>
        <source>Drag from the bulb to the tip. A right click removes a thermometer.</source>
        <translation>Arrastra del bulbo a la punta. Un clic derecho quita un termómetro.</translation>
    </message>
    <message>
        <source>Press Space on each cell from the circle to the tip, and then Enter.</source>
        <translation>Pulsa Espacio en cada casilla, del círculo a la punta, y luego Intro.</translation>
    </message>
    <message>
        <source>Drag from the circle to the tip. A right click removes an arrow.</source>
        <translation>Arrastra del círculo a la punta. Un clic derecho quita una flecha.</translation>
    </message>
    <message>
        <source>Shift and an arrow key put a white dot on that side. Again makes it black, and again removes it.</source>
        <translation>Mayús+flecha pone un punto blanco en ese lado. Otra vez lo vuelve negro, y otra más lo quita.</translation>
    </message>
    <message>
        <source>Click between two cells for a white dot. A second click makes it black, and a third removes it.</source>
        <translation>Un clic entre dos casillas pone un punto blanco. El segundo lo vuelve negro, y el tercero lo quita.</translation>
    </message>
    <message>
        <source>Zero</source>
        <translation>Cero</translation>
    </message>
    <message>
        <source>Write a 0 in the sum</source>
        <translation>Escribir un 0 en la suma</translation>
    </message>
    <message>
        <source>Add 1</source>
        <translation>Sumar 1</translation>
    </message>
    <message>
        <source>Raise the sum by 1</source>
        <translation>Aumentar la suma en 1</translation>
    </message>
    <message>
        <source>What does not fit this size was left out. Undo brings it back.</source>
        <translation>Se quitó lo que no cabe en este tamaño. «Deshacer» lo recupera.</translation>
    </message>
    <message>
        <source>Each diagonal holds every digit once.</source>
        <translation>Cada diagonal lleva cada número una vez.</translation>
    </message>
    <message>
        <source>The diagonals have no rule.</source>
        <translation>Las diagonales no tienen regla.</translation>
    </message>
</context>
<context>
    <name>ninegrid::ExercisePage</name>
    <message>
        <source>Exercises</source>
        <translation>Ejercicios</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Práctica</translation>
    </message>
    <message>
        <source>Exercise</source>
        <translation>Ejercicio</translation>
    </message>
    <message>
        <source>Solved: %1 of %2</source>
        <extracomment>Counts exercises.</extracomment>
        <translation>Resueltos: %1 de %2</translation>
    </message>
    <message>
        <source>Solved: %1</source>
        <translation>Resueltos: %1</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Pista</translation>
    </message>
    <message>
        <source>Next step</source>
        <extracomment>Buttons. The second goes back to the first step of a proof.</extracomment>
        <translation>Paso siguiente</translation>
    </message>
    <message>
        <source>Next lesson</source>
        <translation>Otra lección</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Saltar</translation>
    </message>
    <message>
        <source>From the start</source>
        <translation>Desde el inicio</translation>
    </message>
    <message>
        <source>Start a game</source>
        <translation>Jugar partida</translation>
    </message>
    <message>
        <source>Leave the course for a timed puzzle that needs this technique; your game is kept</source>
        <translation>Salir del curso para jugar un sudoku cronometrado que requiere esta técnica; tu partida se conserva</translation>
    </message>
    <message>
        <source>Show answer</source>
        <extracomment>Button: gives up on an exercise and shows its answer.</extracomment>
        <translation>Ver respuesta</translation>
    </message>
</context>
<context>
    <name>ninegrid::ExerciseSlides</name>
    <message>
        <source>A longer chain proves your answer. This is the shortest.</source>
        <translation>Una cadena más larga prueba tu respuesta. Esta es la más corta.</translation>
    </message>
    <message>
        <source>That cell is filled already. Select an empty one.</source>
        <translation>Esa casilla ya está llena. Elige una vacía.</translation>
    </message>
    <message>
        <source>The digit %1 is not among the candidates in %2.</source>
        <extracomment>%1 is a digit and %2 a cell: &quot;row 3, column 5&quot;.</extracomment>
        <translation>El %1 no es candidato en %2.</translation>
    </message>
    <message>
        <source>Right!</source>
        <extracomment>It heads the reply to a right answer in an exercise.</extracomment>
        <translation>¡Correcto!</translation>
    </message>
    <message>
        <source>Not quite</source>
        <extracomment>It heads the reply to a wrong answer in an exercise.</extracomment>
        <translation>No del todo</translation>
    </message>
    <message>
        <source>The digit %1 clashes with nothing yet, but it is wrong there, and would lead to a dead end. Look for a cell that you can be sure of.</source>
        <extracomment>%1 is a digit.</extracomment>
        <translation>El %1 aún no choca con nada, pero ahí es incorrecto y llevaría a un callejón sin salida. Busca una casilla que no deje dudas.</translation>
    </message>
    <message>
        <source>That is the right digit, but its cell is not the last: its row, its column and its box each have another empty cell.</source>
        <translation>Es el número correcto, pero su casilla no es la última: tanto en su fila como en su columna y en su caja queda otra vacía.</translation>
    </message>
    <message>
        <source>That is the right digit, but as the board stands, the cell can still take %1. Look for one that can take only one digit.</source>
        <extracomment>%1 is a list of digits: &quot;2, 5 or 7&quot;.</extracomment>
        <translation>Es el número correcto, pero tal como está el tablero, la casilla aún admite %1. Busca una que solo admita un número.</translation>
    </message>
    <message>
        <source>Select the cell, and press the missing digit to write it in.</source>
        <translation>Selecciona la casilla y pulsa el número que falta para escribirlo.</translation>
    </message>
    <message>
        <source>Find a note that “%1” rules out. Select its cell, and press that digit to cross it out.</source>
        <extracomment>%1 is the name of a technique.</extracomment>
        <translation>Busca una nota que se descarte con «%1». Selecciona su casilla y pulsa ese número para tacharlo.</translation>
    </message>
    <message>
        <source>Earlier steps have already removed some notes.</source>
        <translation>En pasos anteriores ya se quitaron algunas notas.</translation>
    </message>
    <message>
        <source>Look at what is marked on the board. Which note does it rule out?</source>
        <translation>Mira lo que está marcado en el tablero. ¿Qué nota descarta?</translation>
    </message>
    <message>
        <source>That is the right cell, but %1 is the wrong digit. Look again.</source>
        <translation>Es la casilla correcta, pero el número no es el %1. Vuelve a mirar.</translation>
    </message>
    <message>
        <source>The digit %1 belongs in %2, so nothing rules it out.</source>
        <extracomment>%1 is a digit and %2 a cell: &quot;row 3, column 5&quot;.</extracomment>
        <translation>El %1 va en %2, así que nada lo descarta.</translation>
    </message>
    <message>
        <source>Right, but for another reason</source>
        <extracomment>It heads the reply to an answer that is true, but was not to be found by the lesson&apos;s technique.</extracomment>
        <translation>Correcto, pero por otro motivo</translation>
    </message>
    <message>
        <source>That is the right digit, but “%1” does not prove it. Look for a sum with only one empty cell.</source>
        <extracomment>%1 is the name of a technique.</extracomment>
        <translation>Es el número correcto, pero no se demuestra con «%1». Busca una suma con una sola casilla vacía.</translation>
    </message>
    <message>
        <source>The digit %1 is right, but “%2” does not prove it yet: it still has another place in that row, that column and that box.</source>
        <extracomment>%1 is a digit, and %2 the name of a technique.</extracomment>
        <translation>El %1 es correcto, pero aún no se demuestra con «%2»: le queda otro sitio en esa fila, en esa columna y en esa caja.</translation>
    </message>
    <message>
        <source>That is one of the places where the digit %1 may still go. Look for a note that the marked digits rule out.</source>
        <extracomment>%1 is a digit.</extracomment>
        <translation>Ese es uno de los sitios donde aún puede ir el %1. Busca una nota que los números marcados descarten.</translation>
    </message>
    <message>
        <source>That note can be removed, but “%1” does not prove it.</source>
        <extracomment>%1 is the name of a technique.</extracomment>
        <translation>Esa nota se puede quitar, pero no se demuestra con «%1».</translation>
    </message>
    <message>
        <source>It takes another technique: “%1”.</source>
        <extracomment>%1 is the name of a technique.</extracomment>
        <translation>Hace falta otra técnica: «%1».</translation>
    </message>
    <message>
        <source>The digit %1 would break a clue there.</source>
        <extracomment>%1 is a digit. The clue&apos;s rule follows.</extracomment>
        <translation>Ahí, el %1 incumpliría una restricción.</translation>
    </message>
    <message>
        <source>That is the right digit, but “%1” does not prove it. Look for an arrow whose written digits leave a cell only one choice.</source>
        <extracomment>%1 is the name of a technique.</extracomment>
        <translation>Es el número correcto, pero no se demuestra con «%1». Busca una flecha cuyos números escritos dejen una sola opción a una casilla.</translation>
    </message>
</context>
<context>
    <name>ninegrid::Explanation</name>
    <message>
        <source>So %1 goes in %2.</source>
        <extracomment>%1 is a digit and %2 a cell: &quot;row 3, column 5&quot;.</extracomment>
        <translation>Así que el %1 va en %2.</translation>
    </message>
    <message>
        <source>That rules out %1.</source>
        <extracomment>%1 lists digits and their cells: &quot;7 in R1C5 and R1C6&quot;.</extracomment>
        <translation>Eso descarta %1.</translation>
    </message>
    <message>
        <source>Only one cell of %1 is empty, and only the digit %2 is missing.</source>
        <extracomment>%1 is a row, column or box.</extracomment>
        <translation>En %1 solo queda una casilla vacía y solo falta el %2.</translation>
    </message>
    <message>
        <source>In %1, only one empty cell can take the digit %2: each of the others shares a row, column or box with another %2.</source>
        <extracomment>%1 is a row, column or box, and %2 a digit.</extracomment>
        <translation>En %1, solo una casilla vacía admite el %2: las demás comparten fila, columna o caja con otro %2.</translation>
    </message>
    <message>
        <source>With what has been ruled out, the digit %2 has only one place left in %1.</source>
        <extracomment>%1 is a row, column or box.</extracomment>
        <translation>Tras lo descartado, al %2 solo le queda un sitio en %1.</translation>
    </message>
    <message>
        <source>With what has been ruled out, only the digit %1 is left for this cell.</source>
        <translation>Tras lo descartado, a esta casilla solo le queda el %1.</translation>
    </message>
    <message>
        <source>In %1, the digit %2 can only go in %3. That is within %4, so no other cell of %4 can be %2.</source>
        <extracomment>%1 and %4 are each a row, column or box; %2 is a digit; %3 lists cells.</extracomment>
        <translation>En %1, el %2 solo puede ir en %3. Esas casillas están en %4, así que ninguna otra de %4 puede ser %2.</translation>
    </message>
    <message>
        <source>In %1, the digits %2 fit only in %3. They fill these cells and leave no room for another digit.</source>
        <extracomment>%1 is a row, column or box; %2 lists digits and %3 as many cells.</extracomment>
        <translation>En %1, los números %2 solo caben en %3. Llenan esas casillas y no dejan sitio a ningún otro.</translation>
    </message>
    <message>
        <source>In %1, the digit %2 fits only in %3. Each of %1 needs its own %2, which leaves none for the rest of %3.</source>
        <extracomment>%1 and %3 are lines, such as &quot;rows 2 and 5&quot; and &quot;columns 1 and 7&quot;; %2 is a digit.</extracomment>
        <translation>En %1, el %2 solo cabe en %3. Cada una de %1 necesita su propio %2, así que no queda ninguno para el resto de %3.</translation>
    </message>
    <message>
        <source>In %1, the digit %2 fits only in %3, or in the fin at %4. If the fin has no %2, then %1 leave none for the rest of %3. If it has one, no other cell of %5 can be %2.</source>
        <extracomment>%1 and %3 are lines, such as &quot;rows 2 and 5&quot;; %2 is a digit; %4 is one or more cells; %5 is a box.</extracomment>
        <translation>En %1, el %2 solo cabe en %3 o en la aleta de %4. Si la aleta no tiene el %2, %1 no dejan ninguno para el resto de %3. Si lo tiene, ninguna otra casilla de %5 puede ser %2.</translation>
    </message>
    <message>
        <source>If it is in %1, the rest of %2 cannot have it, and %3 must have its %4 in %5.</source>
        <extracomment>%1 is a cell, %2 a row or column, %3 a box and %4 a digit; %5 is one or more cells.</extracomment>
        <translation>Si está en %1, no puede estar en el resto de %2, y %3 debe tener su %4 en %5.</translation>
    </message>
    <message>
        <source>%1 share %2, so they cannot both be %3.</source>
        <extracomment>%1 is two cells, %2 a row, column or box, and %3 a digit.</extracomment>
        <translation>%1 comparten %2, así que no pueden ser %3 las dos.</translation>
    </message>
    <message>
        <source>%1 can only be %2.</source>
        <extracomment>%1 is a cell, and %2 lists digits: &quot;3 or 5&quot;.</extracomment>
        <translation>%1 solo puede ser %2.</translation>
    </message>
    <message>
        <source>If it is %1, then %2 has only %3 left.</source>
        <extracomment>%1 and %3 are digits, and %2 is a cell.</extracomment>
        <translation>Si es %1, a %2 solo le queda el %3.</translation>
    </message>
    <message>
        <source>%1 can each only be %2.</source>
        <extracomment>%1 is two cells, and %2 two digits: &quot;3 or 5&quot;.</extracomment>
        <translation>%1 solo pueden ser %2.</translation>
    </message>
    <message>
        <source>Either place takes the %1 away from %2.</source>
        <extracomment>%1 is a digit, and %2 two cells: &quot;R1C1 or R5C7&quot;.</extracomment>
        <translation>Cualquiera de los dos sitios le quita el %1 a %2.</translation>
    </message>
    <message>
        <source>Only %1 can prevent that, by taking another digit.</source>
        <extracomment>%1 is the fourth corner of a rectangle.</extracomment>
        <translation>Solo %1 puede evitarlo, tomando otro número.</translation>
    </message>
    <message>
        <source>The only other digit that fits in any of them is %1.</source>
        <translation>El único otro número que cabe en alguna de ellas es el %1.</translation>
    </message>
    <message>
        <source>%1 can hold nothing else.</source>
        <extracomment>%1 is two corners of a rectangle.</extracomment>
        <translation>%1 no admiten nada más.</translation>
    </message>
    <message>
        <source>So the other of these two must not be %1.</source>
        <extracomment>%1 is a digit.</extracomment>
        <translation>Así que la otra de esas dos no puede ser %1.</translation>
    </message>
    <message>
        <source>Every empty cell has two candidates, except %1. Without its %2, every missing digit would have two places in each row, column and box, and such a grid never has just one solution. So %1 must be %2.</source>
        <extracomment>%1 is a cell and %2 a digit.</extracomment>
        <translation>Todas las casillas vacías tienen dos candidatos, salvo %1. Sin su %2, cada número que falta tendría dos sitios en cada fila, columna y caja, y una cuadrícula así nunca tiene solución única. Por tanto, %1 debe ser %2.</translation>
    </message>
    <message>
        <source>Suppose %1 is not %2.</source>
        <extracomment>%1 is a cell and %2 a digit.</extracomment>
        <translation>Supón que %1 no es %2.</translation>
    </message>
    <message>
        <source>So %1 is not %2.</source>
        <translation>Así que %1 no es %2.</translation>
    </message>
    <message>
        <source>Then %1 is %2, the only other place in %3.</source>
        <extracomment>%1 is a cell, %2 a digit, and %3 a row, column or box.</extracomment>
        <translation>Entonces %1 es %2, por ser el único otro sitio en %3.</translation>
    </message>
    <message>
        <source>Then %1 is %2, its only other candidate.</source>
        <extracomment>%1 is a cell and %2 a digit.</extracomment>
        <translation>Entonces %1 es %2, su único otro candidato.</translation>
    </message>
    <message>
        <source>The group %1 must use all but one of the digits %2.</source>
        <extracomment>%1 is one or more cells, and %2 lists digits.</extracomment>
        <translation>El grupo %1 debe usar todos los números %2 menos uno.</translation>
    </message>
    <message>
        <source>Neither of %1 can be in both groups, so the groups take one each and need all their other digits too. No cell can take a digit that they need.</source>
        <extracomment>%1 is two digits.</extracomment>
        <translation>Ninguno de los números %1 puede estar en ambos grupos, así que cada grupo toma uno y necesita además todos sus otros números. Ninguna casilla puede quitárselos.</translation>
    </message>
    <message>
        <source>They cannot both have %1, and a group without it needs its %2.</source>
        <extracomment>%1 and %2 are digits.</extracomment>
        <translation>No pueden tener ambos el %1, y el grupo que no lo tenga necesita su %2.</translation>
    </message>
    <message>
        <source>Suppose %1 is %2, and follow what that forces.</source>
        <extracomment>%1 is a cell and %2 a digit.</extracomment>
        <translation>Supón que %1 es %2 y sigue las consecuencias.</translation>
    </message>
    <message>
        <source>Now no digit is left for %1, which cannot be.</source>
        <extracomment>%1 is a cell.</extracomment>
        <translation>Ahora no queda ningún número para %1, lo cual es imposible.</translation>
    </message>
    <message>
        <source>Now the digit %1 has no place left in %2, which cannot be.</source>
        <extracomment>%2 is a row, column or box.</extracomment>
        <translation>Ahora al %1 no le queda sitio en %2, lo cual es imposible.</translation>
    </message>
    <message>
        <source>Then the %1 of %2 lies in %3, which rules out %4.</source>
        <extracomment>%1 is a digit; %2 and %3 are each a row, column or box; %4 is &quot;7 in R1C5 and R1C6&quot;.</extracomment>
        <translation>Entonces el %1 de %2 está en %3, lo que descarta %4.</translation>
    </message>
    <message>
        <source>Then %1 is %2, the only place left for it in %3.</source>
        <extracomment>%1 is a cell, %2 a digit, and %3 a row, column or box.</extracomment>
        <translation>Entonces %1 es %2, por ser el único sitio que le queda en %3.</translation>
    </message>
    <message>
        <source>Then %1 is %2, the only digit left for it.</source>
        <extracomment>%1 is a cell and %2 a digit.</extracomment>
        <translation>Entonces %1 es %2, el único número que le queda.</translation>
    </message>
    <message>
        <source>In %1, the digit %2 can only go in %3.</source>
        <extracomment>%1 is a row, column or box, and %3 two cells: &quot;R2C1 or R2C5&quot;.</extracomment>
        <translation>En %1, el %2 solo puede ir en %3.</translation>
    </message>
    <message>
        <source>So %1 is %2, and no cell that shares a row, column or box with each of them can be.</source>
        <extracomment>%1 lists cells: &quot;R2C1 or R2C5&quot;; %2 is a digit.</extracomment>
        <translation>Por tanto, %1 es %2, y no puede serlo ninguna casilla que comparta fila, columna o caja con cada una de ellas.</translation>
    </message>
    <message>
        <source>If %1 held only %2, these digits could swap places and the puzzle would have two solutions.</source>
        <extracomment>%1 is four cells and %2 two digits.</extracomment>
        <translation>Si %1 solo tuvieran %2, estos números podrían intercambiarse y el sudoku tendría dos soluciones.</translation>
    </message>
    <message>
        <source>%1 goes in %2.</source>
        <extracomment>%1 is a digit and %2 a cell: &quot;row 3, column 5&quot;.</extracomment>
        <translation>El %1 va en %2.</translation>
    </message>
    <message>
        <source>Rule out %1.</source>
        <extracomment>%1 lists digits and their cells: &quot;7 in R1C5 and R1C6&quot;.</extracomment>
        <translation>Descarta %1.</translation>
    </message>
    <message>
        <source>So %1 must be %2.</source>
        <extracomment>%1 is two cells: &quot;R2C1 or R2C5&quot;; %2 lists digits: &quot;3 or 5&quot;.</extracomment>
        <translation>Así que %1 debe ser %2.</translation>
    </message>
    <message>
        <source>Together with %1, that uses up %2 in %3.</source>
        <extracomment>%1 is one or more cells, %2 lists digits, and %3 is a row, column or box.</extracomment>
        <translation>Junto con %1, eso agota %2 en %3.</translation>
    </message>
    <message>
        <source>In %1 and %2, the digit %3 fits only in these corners.</source>
        <extracomment>%1 and %2 are a row and a column; %3 is a digit.</extracomment>
        <translation>En %1 y %2, el %3 solo cabe en estas esquinas.</translation>
    </message>
    <message>
        <source>If %1 were %2, then %3 would be %4, and %5 would be %2.</source>
        <extracomment>%1 and %5 are cells, %3 is two cells, and %2 and %4 are digits.</extracomment>
        <translation>Si %1 fuera %2, entonces %3 serían %4, y %5 sería %2.</translation>
    </message>
    <message>
        <source>If it is %1, then %2 have only %3 left, and need all three.</source>
        <extracomment>%1 is a digit, %2 three cells and %3 three digits.</extracomment>
        <translation>Si es %1, a %2 solo les quedan %3, y necesitan los tres.</translation>
    </message>
    <message>
        <source>%1 share %2, so they differ.</source>
        <extracomment>%1 is two cells, and %2 a row, column or box.</extracomment>
        <translation>%1 comparten %2, así que son distintas.</translation>
    </message>
    <message>
        <source>The digits take turns, so between them %1 hold %2. No cell that shares a row, column or box with each of them can have either.</source>
        <extracomment>%1 is two cells and %2 two digits.</extracomment>
        <translation>Los números se alternan, así que %1 contienen entre las dos %2. Ninguna casilla que comparta fila, columna o caja con ambas puede tener uno de ellos.</translation>
    </message>
    <message>
        <source>They get opposite colours.</source>
        <translation>Reciben colores opuestos.</translation>
    </message>
    <message>
        <source>So %1 goes either in %2, or in %3.</source>
        <extracomment>%1 is a digit; %2 and %3 list cells.</extracomment>
        <translation>Así que el %1 va o en %2, o en %3.</translation>
    </message>
    <message>
        <source>No cell that shares a row, column or box with each colour can be %1.</source>
        <extracomment>%1 is a digit.</extracomment>
        <translation>Ninguna casilla que comparta fila, columna o caja con ambos colores puede ser %1.</translation>
    </message>
    <message>
        <source>But %1 share %2, so their colour is false.</source>
        <extracomment>%1 lists cells, and %2 is a row, column or box.</extracomment>
        <translation>Pero %1 comparten %2, así que su color es falso.</translation>
    </message>
    <message>
        <source>Suppose none of %1 is %2.</source>
        <extracomment>%1 is two or three cells, and %2 a digit.</extracomment>
        <translation>Supón que ninguna de %1 es %2.</translation>
    </message>
    <message>
        <source>So none of %1 is %2.</source>
        <translation>Así que ninguna de %1 es %2.</translation>
    </message>
    <message>
        <source>Then %1 is %2, the only other places in %3.</source>
        <extracomment>%1 lists cells: &quot;R2C1 or R2C3&quot;; %2 is a digit, and %3 a row, column or box.</extracomment>
        <translation>Entonces %1 es %2, los únicos otros sitios en %3.</translation>
    </message>
    <message>
        <source>So %1 is %2 after all.</source>
        <extracomment>%1 is one or more cells: &quot;R2C1 or R2C3&quot;; %2 is a digit.</extracomment>
        <translation>Así que %1 sí es %2.</translation>
    </message>
    <message>
        <source>%3 lie in both %1 and %2, and can hold only %4.</source>
        <extracomment>%1 is a row or column and %2 a box; %3 lists cells and %4 digits.</extracomment>
        <translation>%3 están a la vez en %1 y en %2, y solo admiten %4.</translation>
    </message>
    <message>
        <source>In %1, only %3 can go in %2.</source>
        <extracomment>%1 is a row, column or box; %2 is one or more cells, and %3 lists digits.</extracomment>
        <translation>En %1, solo %3 puede ir en %2.</translation>
    </message>
    <message>
        <source>A line or box has each digit once, so there are just enough to fill these cells. They use up %1 in %2, and %3 in %4.</source>
        <extracomment>%1 and %3 list digits; %2 is a row or column, and %4 a box.</extracomment>
        <translation>Una línea o caja tiene cada número una vez, así que hay los justos para estas casillas. Agotan %1 en %2, y %3 en %4.</translation>
    </message>
    <message>
        <source>In %1, only one empty cell can take the digit %2: in each of the others it would clash with another %2.</source>
        <translation>En %1, solo una casilla vacía admite el número %2: en las demás chocaría con otro %2.</translation>
    </message>
    <message>
        <source>In this cell, every digit but %1 would clash with one that is already written.</source>
        <translation>En esta casilla, cualquier número salvo el %1 chocaría con uno ya escrito.</translation>
    </message>
    <message>
        <source>So %1 is %2, and no cell that sees each of them can be.</source>
        <translation>Por tanto, %1 es %2, y no puede serlo ninguna casilla que vea a cada una de ellas.</translation>
    </message>
    <message>
        <source>%1 must add up to %2.</source>
        <extracomment>%1 lists cells, and %2 is a number.</extracomment>
        <translation>%1 deben sumar %2.</translation>
    </message>
    <message>
        <source>%1 must add up to %2, and can only do so as %3.</source>
        <extracomment>%1 lists cells, %2 is a number, and %3 lists sums: &quot;1+4 or 2+3&quot;.</extracomment>
        <translation>%1 deben sumar %2, y solo pueden hacerlo con %3.</translation>
    </message>
    <message>
        <source>With %1 in %2, the remaining %4 could not be made in %3.</source>
        <extracomment>%1 is a digit, %2 a cell, %3 one or more other cells and %4 a number.</extracomment>
        <translation>Con un %1 en %2, el resto de %4 no podría formarse en %3.</translation>
    </message>
    <message>
        <source>A cage of one cell holds its sum.</source>
        <translation>Una jaula de una sola casilla lleva su suma.</translation>
    </message>
    <message>
        <source>The cage adds up to %1, and what is written in it already makes %2.</source>
        <translation>La jaula suma %1, y lo que hay escrito en ella ya da %2.</translation>
    </message>
    <message>
        <source>Every way to do it uses the digit %1.</source>
        <extracomment>%1 is a digit.</extracomment>
        <translation>Todas las formas usan el número %1.</translation>
    </message>
    <message>
        <source>In %1, the digit %2 can only go in %3. Those are in one cage, so it must have its %2 there.</source>
        <extracomment>%1 is a row, column or box, and %2 a digit; %3 lists cells.</extracomment>
        <translation>En %1, el número %2 solo puede ir en %3. Están en una misma jaula, que debe llevar ahí su %2.</translation>
    </message>
    <message>
        <source>The digits in %1 add up to %2. The cages wholly inside make %3, which leaves %5 for %4.</source>
        <extracomment>%1 lists rows, columns or boxes, and %4 cells. The others are numbers.</extracomment>
        <translation>En %1, los números suman %2. Las jaulas que quedan enteras dentro dan %3, y quedan %5 para %4.</translation>
    </message>
    <message>
        <source>The digits in %1 add up to %2. The cages that cover them make %3, so the extra %5 is in %4.</source>
        <extracomment>%1 lists rows, columns or boxes, and %4 cells. The others are numbers.</extracomment>
        <translation>En %1, los números suman %2. Las jaulas que los cubren dan %3, así que el exceso de %5 está en %4.</translation>
    </message>
    <message>
        <source>What is written there already makes %1.</source>
        <translation>Lo que hay escrito ahí ya da %1.</translation>
    </message>
    <message>
        <source>That can only be %1.</source>
        <extracomment>%1 lists sums: &quot;1+4 or 2+3&quot;.</extracomment>
        <translation>Solo puede ser %1.</translation>
    </message>
    <message>
        <source>The same digits fill %1 as fill %2. Take away the cells that they share: %3 must match %4.</source>
        <extracomment>%1 lists rows or columns, and %2 as many regions. %3 and %4 are each one or more cells.</extracomment>
        <translation>Los mismos números llenan %1 y %2. Sin las casillas comunes, en %3 debe haber lo mismo que en %4.</translation>
    </message>
    <message>
        <source>But there is no room for %1 in %2.</source>
        <extracomment>%1 lists digits: &quot;3 or 5&quot;; %2 is one or more cells.</extracomment>
        <translation>Pero en %2 no hay sitio para %1.</translation>
    </message>
    <message>
        <source>The digits take turns, so between them %1 hold %2. No cell that sees each of them can have either.</source>
        <translation>Los números se alternan, así que %1 contienen entre las dos %2. Ninguna casilla que vea a ambas puede tener uno de ellos.</translation>
    </message>
    <message>
        <source>No cell that sees each colour can be %1.</source>
        <translation>Ninguna casilla que vea ambos colores puede ser %1.</translation>
    </message>
    <message>
        <source>At least one ringed digit is true. The digits in squares show why.</source>
        <translation>Al menos un número con círculo es verdadero. Los números con cuadrado muestran por qué.</translation>
    </message>
    <message>
        <source>The rings mark the two digits that could swap places.</source>
        <translation>Los círculos marcan los dos números que podrían intercambiarse.</translation>
    </message>
    <message>
        <source>One of the digits in squares must prevent that.</source>
        <translation>Uno de los números con cuadrado debe impedirlo.</translation>
    </message>
    <message>
        <source>Either all the ringed digits are true, or all those in squares.</source>
        <translation>O son verdaderos todos los números con círculo, o todos los que llevan cuadrado.</translation>
    </message>
    <message>
        <source>If the first digit in a square is false, all those in squares are false and the ringed ones true.</source>
        <translation>Si el primer número con cuadrado es falso, todos los que llevan cuadrado son falsos, y los que llevan círculo, verdaderos.</translation>
    </message>
    <message>
        <source>The ring marks the one extra candidate, which must be true.</source>
        <translation>El círculo marca el único candidato de más, que debe ser verdadero.</translation>
    </message>
    <message>
        <source>One group has solid frames and the other dashed ones. A digit in squares can be in only one of them, and the ringed digits are then needed.</source>
        <translation>Un grupo tiene marcos continuos y el otro, de trazos. Un número con cuadrado solo puede estar en uno de ellos, y entonces hacen falta los números con círculo.</translation>
    </message>
    <message>
        <source>The ringed digits follow from what was supposed, and they rule out the crossed-out ones.</source>
        <translation>Los números con círculo se deducen de lo supuesto y descartan los tachados.</translation>
    </message>
    <message>
        <source>The ringed digits are used up in the row or column, and those in squares in the box.</source>
        <translation>Los números con círculo se agotan en la fila o columna, y los que llevan cuadrado, en la caja.</translation>
    </message>
    <message>
        <source>Neighbouring cells with dashed frames count as one.</source>
        <translation>Las casillas vecinas con marco de trazos cuentan como una.</translation>
    </message>
    <message>
        <source>No way to make the sum uses a crossed-out digit.</source>
        <translation>Ninguna forma de obtener la suma usa un número tachado.</translation>
    </message>
    <message>
        <source>The cells with solid frames hold the same digits as those with dashed frames.</source>
        <translation>Las casillas con marco continuo llevan los mismos números que las de marco de trazos.</translation>
    </message>
    <message>
        <source>So %1 is %2 or %3, and can be nothing else.</source>
        <extracomment>%1 is a cell, and %2 and %3 are digits.</extracomment>
        <translation>Así que %1 es %2 o %3, y no puede ser otra cosa.</translation>
    </message>
    <message>
        <source>So either %1 is %2 or %3 is %4.</source>
        <extracomment>%1 and %3 are cells, and %2 and %4 digits.</extracomment>
        <translation>Así que o bien %1 es %2, o bien %3 es %4.</translation>
    </message>
    <message>
        <source>If %1 were %2, neither could be, because it shares a row, column or box with %3.</source>
        <extracomment>%1 is a cell, %2 a digit, and %3 one or more cells.</extracomment>
        <translation>Si %1 fuera %2, no podría darse ninguna de las dos cosas, porque comparte fila, columna o caja con %3.</translation>
    </message>
    <message>
        <source>If %1 were %2, neither could be, because it sees %3.</source>
        <translation>Si %1 fuera %2, no podría darse ninguna de las dos cosas, porque ve a %3.</translation>
    </message>
    <message>
        <source>The crossed-out digits are impossible.</source>
        <extracomment>These say what the marks around small digits on the board mean. The others are drawn as squares.</extracomment>
        <translation>Los números tachados son imposibles.</translation>
    </message>
    <message>
        <source>The rings mark the digit’s only places in %1.</source>
        <extracomment>%1 is one or more rows, columns or boxes, or a cage.</extracomment>
        <translation>Los círculos marcan los únicos sitios del número en %1.</translation>
    </message>
    <message>
        <source>Each cell with rings takes one of its ringed digits.</source>
        <translation>Cada casilla con círculos lleva uno de los números que estos rodean.</translation>
    </message>
    <message>
        <source>The rings mark the digit’s places in %1, and squares its extra places there, the fin.</source>
        <extracomment>%1 is several rows or columns.</extracomment>
        <translation>Los círculos marcan los sitios del número en %1, y los cuadrados, sus sitios de más: la aleta.</translation>
    </message>
    <message>
        <source>The cells with a frame of their own are the ones that are left over, or that stick out.</source>
        <translation>Las casillas con marco propio son las que sobran o las que sobresalen.</translation>
    </message>
    <message>
        <source>Together, this cell’s row, column and box already hold every digit but %1.</source>
        <translation>Entre la fila, la columna y la caja de esta casilla ya están todos los números menos el %1.</translation>
    </message>
    <message>
        <source>Together, %1 can hold only %2. They need each of these digits, so no other cell of %3 can have any of them.</source>
        <extracomment>%1 lists cells and %2 as many digits; %3 is a row, column or box.</extracomment>
        <translation>Juntas, %1 solo admiten %2. Necesitan todos esos números, así que ninguna otra casilla de %3 puede llevar ninguno.</translation>
    </message>
    <message>
        <source>But %1 see each other, so their colour is false.</source>
        <extracomment>%1 is two cells.</extracomment>
        <translation>Pero %1 se ven entre sí, así que su color es falso.</translation>
    </message>
    <message>
        <source>No way to fill the framed cells uses a crossed-out digit.</source>
        <translation>Ninguna forma de llenar las casillas con marco usa un número tachado.</translation>
    </message>
    <message>
        <source>One of the ringed digits is true.</source>
        <translation>Uno de los números con círculo es verdadero.</translation>
    </message>
    <message>
        <source>The digits in %1 add up to %2. An arrow there makes as much as its circle, so %3 add up to %2 too.</source>
        <extracomment>%1 lists rows, columns or boxes, and %3 cells. %2 is a number.</extracomment>
        <translation>En %1, los números suman %2. Ahí, una flecha vale lo mismo que su círculo, así que %3 también suman %2.</translation>
    </message>
    <message>
        <source>The digits in %1 add up to %2. The sums wholly inside make %3, and an arrow there makes as much as its circle. That leaves %5 for %4.</source>
        <extracomment>%1 lists rows, columns or boxes, and %4 cells. The others are numbers.</extracomment>
        <translation>En %1, los números suman %2. Las sumas que quedan enteras dentro dan %3, y ahí una flecha vale lo mismo que su círculo. Eso deja %5 para %4.</translation>
    </message>
    <message>
        <source>The digits in %1 add up to %2. The sums wholly inside make %3, which leaves %5 for %4.</source>
        <extracomment>%1 lists rows, columns or boxes, and %4 cells. The others are numbers.</extracomment>
        <translation>En %1, los números suman %2. Las sumas que quedan enteras dentro dan %3, lo que deja %5 para %4.</translation>
    </message>
    <message>
        <source>The digits in %1 add up to %2. The sums that cover them make %3, so the extra %5 is in %4.</source>
        <extracomment>%1 lists rows, columns or boxes, and %4 cells. The others are numbers.</extracomment>
        <translation>En %1, los números suman %2. Las sumas que los cubren dan %3, así que el exceso de %5 está en %4.</translation>
    </message>
    <message>
        <source>No cell that sees all these places can be %1.</source>
        <extracomment>%1 is a digit.</extracomment>
        <translation>Ninguna casilla que vea todos estos sitios puede ser %1.</translation>
    </message>
</context>
<context>
    <name>ninegrid::FailureWords</name>
    <message>
        <source>Type the address that the host’s table shows, or paste its link.</source>
        <translation>Escribe la dirección que muestra la mesa del anfitrión o pega su enlace.</translation>
    </message>
    <message>
        <source>That is not a computer’s name or address. One looks like 192.168.1.20.</source>
        <translation>Eso no es el nombre ni la dirección de un equipo. Una dirección es como 192.168.1.20.</translation>
    </message>
    <message>
        <source>The port after the colon must be a number from 1 to 65535.</source>
        <translation>El puerto tras los dos puntos debe ser un número del 1 al 65535.</translation>
    </message>
    <message>
        <source>That link names no table. Ask the host to copy it again.</source>
        <translation>Ese enlace no indica ninguna mesa. Pide al anfitrión que lo copie de nuevo.</translation>
    </message>
    <message>
        <source>Another program is using port %1. Close it, or let a friend host.</source>
        <translation>Otro programa usa el puerto %1. Ciérralo o deja que un amigo abra la mesa.</translation>
    </message>
    <message>
        <source>This computer does not allow a table on port %1. Check its network and firewall, or let a friend host.</source>
        <translation>Este equipo no permite una mesa en el puerto %1. Revisa su red y su cortafuegos o deja que un amigo abra la mesa.</translation>
    </message>
    <message>
        <source>No computer called %1 was found. Try the address that the host’s table shows.</source>
        <translation>No se encontró ningún equipo llamado %1. Prueba la dirección que muestra la mesa del anfitrión.</translation>
    </message>
    <message>
        <source>No table is open at %1. Check the address, and that the host has opened one.</source>
        <translation>No hay ninguna mesa abierta en %1. Comprueba la dirección y que el anfitrión haya abierto una.</translation>
    </message>
    <message>
        <source>%1 cannot be reached. Join the host’s network, and allow Ninegrid to use the local network.</source>
        <translation>No se puede llegar a %1. Conéctate a la red del anfitrión y permite que Ninegrid use la red local.</translation>
    </message>
    <message>
        <source>%1 does not answer. The host’s firewall must allow Ninegrid, and guest Wi-Fi often keeps computers apart: try the main network.</source>
        <translation>%1 no responde. El cortafuegos del anfitrión debe permitir Ninegrid, y el wifi de invitados suele aislar los equipos: prueba la red principal.</translation>
    </message>
    <message>
        <source>What answers at %1 is not a Ninegrid table. Check the address and the port.</source>
        <translation>Lo que responde en %1 no es una mesa de Ninegrid. Comprueba la dirección y el puerto.</translation>
    </message>
    <message>
        <source>The host has Ninegrid %1 (protocol %2) and you have %3 (protocol %4). Update the older one.</source>
        <translation>El anfitrión tiene Ninegrid %1 (protocolo %2) y tú tienes %3 (protocolo %4). Actualiza la versión más antigua.</translation>
    </message>
    <message>
        <source>That table is full. Ask the host to free a seat.</source>
        <translation>Esa mesa está llena. Pide al anfitrión que libere un asiento.</translation>
    </message>
    <message>
        <source>A race is under way at that table. Join when it is over.</source>
        <translation>En esa mesa hay una carrera en curso. Únete cuando termine.</translation>
    </message>
    <message>
        <source>That table has a code. Ask the host for it.</source>
        <translation>Esa mesa tiene un código. Pídeselo al anfitrión.</translation>
    </message>
    <message>
        <source>That is not the table’s code. Ask the host for it.</source>
        <translation>Ese no es el código de la mesa. Pídeselo al anfitrión.</translation>
    </message>
    <message>
        <source>Too many wrong codes. Wait ten seconds and try again.</source>
        <translation>Demasiados códigos incorrectos. Espera diez segundos y vuelve a intentarlo.</translation>
    </message>
    <message>
        <source>Your seat is no longer held.</source>
        <translation>Tu asiento ya no está reservado.</translation>
    </message>
    <message>
        <source>The host has removed you from the table.</source>
        <translation>El anfitrión te ha quitado de la mesa.</translation>
    </message>
    <message>
        <source>Another copy of Ninegrid has taken over your seat.</source>
        <translation>Otra copia de Ninegrid ha ocupado tu asiento.</translation>
    </message>
    <message>
        <source>The host has closed the table.</source>
        <translation>El anfitrión ha cerrado la mesa.</translation>
    </message>
    <message>
        <source>The connection was dropped because a message could not be read.</source>
        <translation>Se cortó la conexión porque no se pudo leer un mensaje.</translation>
    </message>
    <message>
        <source>%1 cannot be read: %2</source>
        <extracomment>%1 is a file&apos;s name and %2 the system&apos;s reason.</extracomment>
        <translation>No se puede leer %1: %2</translation>
    </message>
    <message>
        <source>%1 is too large to be a race record.</source>
        <translation>%1 es demasiado grande para ser un registro de carrera.</translation>
    </message>
    <message>
        <source>%1 is not a race record.</source>
        <translation>%1 no es un registro de carrera.</translation>
    </message>
    <message>
        <source>%1 comes from a newer Ninegrid. Update to open it.</source>
        <translation>%1 procede de un Ninegrid más reciente. Actualiza para abrirlo.</translation>
    </message>
    <message>
        <source>The race record %1 is damaged.</source>
        <translation>El registro de carrera %1 está dañado.</translation>
    </message>
    <message>
        <source>The grid does not match the seed.</source>
        <extracomment>The seed is the random number that chose the grid.</extracomment>
        <translation>La cuadrícula no corresponde a la semilla.</translation>
    </message>
    <message>
        <source>The record holds a move that the rules do not allow.</source>
        <translation>El registro contiene una jugada que las reglas no permiten.</translation>
    </message>
    <message>
        <source>This result does not follow from the moves.</source>
        <translation>Este resultado no se deduce de las jugadas.</translation>
    </message>
    <message>
        <source>The race was not run by the standard rules.</source>
        <translation>La carrera no siguió las reglas estándar.</translation>
    </message>
    <message>
        <source>The host has gone, or your own connection has.</source>
        <translation>Se ha perdido el anfitrión, o tu propia conexión.</translation>
    </message>
    <message>
        <source>The connection has been gone for 30 seconds. Play on, or give up your seat and finish solo.</source>
        <translation>Sin conexión desde hace 30 segundos. Sigue jugando, o deja tu asiento y sigue a solas.</translation>
    </message>
    <message>
        <source>You are outside the host’s home network. Ask the host to set a table code, and join with it.</source>
        <translation>Estás fuera de la red doméstica del anfitrión. Pídele que ponga un código de mesa y únete con él.</translation>
    </message>
</context>
<context>
    <name>ninegrid::FileDialogs</name>
    <message>
        <source>Open puzzles</source>
        <translation>Abrir sudokus</translation>
    </message>
    <message>
        <source>Save as</source>
        <translation>Guardar como</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <extracomment>%1 is a file&apos;s name.</extracomment>
        <translation>Guardado como %1.</translation>
    </message>
</context>
<context>
    <name>ninegrid::FinishPanel</name>
    <message>
        <source>Next puzzle</source>
        <translation>Siguiente sudoku</translation>
    </message>
    <message>
        <source>Solved in %1</source>
        <translation>Resuelto en %1</translation>
    </message>
    <message numerus="yes">
        <source>%n mistake(s)</source>
        <translation>
            <numerusform>%n error</numerusform>
            <numerusform>%n errores</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n hint(s)</source>
        <translation>
            <numerusform>%n pista</numerusform>
            <numerusform>%n pistas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n day(s) in a row</source>
        <translation>
            <numerusform>%n día seguido</numerusform>
            <numerusform>%n días seguidos</numerusform>
        </translation>
    </message>
    <message>
        <source>A new best time! It was %1.</source>
        <translation>¡Nuevo récord! El anterior era %1.</translation>
    </message>
    <message>
        <source>Your first best time at this level!</source>
        <translation>¡Tu primer récord en este nivel!</translation>
    </message>
    <message>
        <source>Your best time is %1.</source>
        <translation>Tu récord es %1.</translation>
    </message>
    <message>
        <source>You have solved this one before, so it sets no best time.</source>
        <translation>Ya lo habías resuelto, así que no cuenta para el récord.</translation>
    </message>
    <message>
        <source>A game with hints sets no best time.</source>
        <translation>Una partida con pistas no cuenta para el récord.</translation>
    </message>
    <message>
        <source>Only a fresh, standard puzzle of its level sets a best time.</source>
        <translation>Solo cuenta para el récord un sudoku nuevo y estándar de su nivel.</translation>
    </message>
    <message>
        <source>This puzzle needed: %1</source>
        <translation>Este sudoku requería: %1</translation>
    </message>
    <message>
        <source>With wrong digits shown at once, a game sets no best time.</source>
        <translation>Con los errores a la vista no hay mejor tiempo.</translation>
    </message>
    <message>
        <source>Calendar</source>
        <translation>Calendario</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Repaso</translation>
    </message>
    <message>
        <source>You have solved this daily puzzle.</source>
        <translation>Ya has resuelto este sudoku diario.</translation>
    </message>
    <message>
        <source>You began this puzzle elsewhere, or met it in a race, so it sets no best time.</source>
        <translation>Empezaste este sudoku en otro sitio o lo viste en una carrera, así que no cuenta como mejor tiempo.</translation>
    </message>
    <message>
        <source>Well done!</source>
        <translation>¡Bien hecho!</translation>
    </message>
    <message>
        <source>Your first win at this level, and your first best time.</source>
        <translation>Tu primera victoria en este nivel, y tu primer récord.</translation>
    </message>
    <message>
        <source>Your first win at this level.</source>
        <translation>Tu primera victoria en este nivel.</translation>
    </message>
    <message>
        <source>Challenge back</source>
        <extracomment>A button: sends one&apos;s own run to the player whose ghost one has just raced.</extracomment>
        <translation>Devolver el reto</translation>
    </message>
    <message>
        <source>That is the setter&apos;s solution.</source>
        <translation>Esa es la solución del autor.</translation>
    </message>
</context>
<context>
    <name>ninegrid::GameCaption</name>
    <message>
        <source>Daily puzzle of %1</source>
        <extracomment>%1 is a date.</extracomment>
        <translation>Sudoku diario del %1</translation>
    </message>
    <message>
        <source>%1 of %2 filled in %3</source>
        <extracomment>Cells filled, cells to fill, and the time on the game&apos;s clock.</extracomment>
        <translation>%1 de %2 en %3</translation>
    </message>
    <message>
        <source>On the board now</source>
        <translation>Ahora en el tablero</translation>
    </message>
    <message>
        <source>Open in another window</source>
        <translation>Abierta en otra ventana</translation>
    </message>
    <message>
        <source>Played today</source>
        <translation>Jugada hoy</translation>
    </message>
    <message>
        <source>Played yesterday</source>
        <translation>Jugada ayer</translation>
    </message>
    <message>
        <source>Played on %1</source>
        <extracomment>%1 is a date.</extracomment>
        <translation>Jugada el %1</translation>
    </message>
</context>
<context>
    <name>ninegrid::GamesPage</name>
    <message>
        <source>Unfinished games</source>
        <translation>Partidas sin terminar</translation>
    </message>
    <message>
        <source>No unfinished games</source>
        <translation>No hay partidas sin terminar</translation>
    </message>
    <message>
        <source>Start another puzzle whenever you like: the one you leave will wait here.</source>
        <translation>Empieza otro sudoku cuando quieras: el que dejes te esperará aquí.</translation>
    </message>
    <message>
        <source>Enter opens a game, and Delete deletes it.</source>
        <extracomment>Enter and Delete are keys.</extracomment>
        <translation>Intro abre una partida y Supr la elimina.</translation>
    </message>
    <message>
        <source>That game is on the board. Start or open another to delete it.</source>
        <translation>Esa partida está en el tablero. Empieza o abre otra para eliminarla.</translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) deleted.</source>
        <translation>
            <numerusform>%n partida eliminada.</numerusform>
            <numerusform>%n partidas eliminadas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>That game is open in another Ninegrid window.</source>
        <translation>Esa partida está abierta en otra ventana de Ninegrid.</translation>
    </message>
    <message>
        <source>That game is no longer there.</source>
        <translation>Esa partida ya no existe.</translation>
    </message>
</context>
<context>
    <name>ninegrid::GhostStrip</name>
    <message>
        <source>Finished %1</source>
        <extracomment>%1 is a time.</extracomment>
        <translation>Terminó en %1</translation>
    </message>
    <message>
        <source>You</source>
        <extracomment>The player&apos;s own lane, beside a ghost&apos;s.</extracomment>
        <translation>Tú</translation>
    </message>
    <message>
        <source>You beat %1 by %2!</source>
        <extracomment>%1 is the name of a ghost, and %2 a length of time.</extracomment>
        <translation>¡Ganas a %1 por %2!</translation>
    </message>
    <message>
        <source>%1 was %2 quicker.</source>
        <extracomment>%1 is the name of a ghost, and %2 a length of time.</extracomment>
        <translation>%1 tardó %2 menos.</translation>
    </message>
    <message>
        <source>A dead heat with %1!</source>
        <extracomment>%1 is the name of a ghost.</extracomment>
        <translation>¡Empate con %1!</translation>
    </message>
</context>
<context>
    <name>ninegrid::HelpPage</name>
    <message>
        <source>How to play</source>
        <translation>Cómo jugar</translation>
    </message>
    <message>
        <source>Fill every row, column and box with 1 to 9.</source>
        <translation>Rellena cada fila, columna y caja con los números del 1 al 9.</translation>
    </message>
    <message>
        <source>No digit may stand twice in any of them. The bold digits are given. Every puzzle has exactly one solution.</source>
        <translation>Ningún número puede repetirse en ellas. Los números en negrita vienen dados. Cada sudoku tiene una sola solución.</translation>
    </message>
    <message>
        <source>Write</source>
        <translation>Escribe</translation>
    </message>
    <message>
        <source>Select a cell, then type a digit or press it on the pad. A digit that clashes with another turns red.</source>
        <translation>Selecciona una casilla y teclea un número o púlsalo en el panel. Un número en conflicto con otro se pone rojo.</translation>
    </message>
    <message>
        <source>Make notes</source>
        <translation>Toma notas</translation>
    </message>
    <message>
        <source>Not sure yet? Turn Notes on, or long-press a cell, to pencil in small digits. Drag across cells to note them all at once.</source>
        <translation>¿Tienes dudas? Activa Notas o mantén pulsada una casilla para anotar números pequeños. Arrastra sobre varias casillas para anotar en todas a la vez.</translation>
    </message>
    <message>
        <source>Stuck?</source>
        <translation>¿Te has atascado?</translation>
    </message>
    <message>
        <source>Check marks your wrong digits. Hint first says where to look, then shows why, and only then writes the digit.</source>
        <translation>Revisar marca tus números incorrectos. Pista dice primero dónde mirar, luego muestra por qué y solo entonces escribe el número.</translation>
    </message>
    <message>
        <source>Stop whenever you like</source>
        <translation>Para cuando quieras</translation>
    </message>
    <message>
        <source>Every move is saved. Starting another puzzle keeps this one under Unfinished games.</source>
        <translation>Cada jugada se guarda. Si empiezas otro sudoku, este queda en Partidas sin terminar.</translation>
    </message>
    <message>
        <source>Race friends</source>
        <translation>Compite con amigos</translation>
    </message>
    <message>
        <source>Two to four players on the same network can race the same grid. One hosts a table, and the others join it in Ninegrid or in a phone’s browser.</source>
        <translation>De dos a cuatro jugadores en la misma red pueden competir con el mismo sudoku. Uno abre una mesa y los demás se unen desde Ninegrid o desde el navegador del móvil.</translation>
    </message>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>Atajos de teclado</translation>
    </message>
    <message>
        <source>In a race</source>
        <translation>En una carrera</translation>
    </message>
    <message>
        <source>The first to fill the grid wins, and the others get one more minute. A digit that clashes is refused, but no other wrong digit is pointed out: if you are stuck, something you wrote earlier is wrong.</source>
        <translation>Gana quien llena antes la cuadrícula, y los demás tienen un minuto más. Un número en conflicto se rechaza, pero no se señala ningún otro error: si te atascas, algo que escribiste antes está mal.</translation>
    </message>
    <message>
        <source>Unequal friends?</source>
        <translation>¿Amigos de distinto nivel?</translation>
    </message>
    <message>
        <source>At a Friendly table the slower players get extra givens, and everyone may finish. “Even it out” finds fair head starts by itself.</source>
        <translation>En una mesa amistosa los más lentos reciben números de más y todos pueden terminar. «Igualar» busca por sí solo ventajas justas.</translation>
    </message>
    <message>
        <source>Take the course</source>
        <translation>Hacer el curso</translation>
    </message>
    <message>
        <source>A game with a hint sets no best time.</source>
        <translation>Con una pista no hay mejor tiempo.</translation>
    </message>
    <message>
        <source>The Edit menu can also reveal one cell, or the whole solution.</source>
        <translation>El menú Edición también permite revelar una casilla o toda la solución.</translation>
    </message>
</context>
<context>
    <name>ninegrid::HintPanel</name>
    <message>
        <source>Close the hint</source>
        <translation>Cerrar la pista</translation>
    </message>
    <message>
        <source>Previous step</source>
        <translation>Paso anterior</translation>
    </message>
    <message>
        <source>Rewind</source>
        <extracomment>A button: go back to the last position without a wrong digit.</extracomment>
        <translation>Retroceder</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Pista</translation>
    </message>
    <message>
        <source>Go back to the last position in which every digit was right</source>
        <translation>Volver a la última posición en la que todos los números eran correctos</translation>
    </message>
    <message>
        <source>Apply</source>
        <extracomment>A button: take what a step rules out from the notes. It has room for about nine letters.</extracomment>
        <translation>Aplicar</translation>
    </message>
    <message>
        <source>Make this step in my notes</source>
        <translation>Aplicar este paso a mis notas</translation>
    </message>
</context>
<context>
    <name>ninegrid::HintWalk</name>
    <message>
        <source>step %1 of %2</source>
        <translation>paso %1 de %2</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Siguiente</translation>
    </message>
    <message>
        <source>Done</source>
        <extracomment>A button: close a hint.</extracomment>
        <translation>Listo</translation>
    </message>
    <message>
        <source>Take back</source>
        <extracomment>A button: erase the wrong digit.</extracomment>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>Write %1</source>
        <extracomment>A button. %1 is a digit.</extracomment>
        <translation>Escribir %1</translation>
    </message>
    <message>
        <source>Reveal</source>
        <extracomment>A button: show a digit of the solution.</extracomment>
        <translation>Revelar</translation>
    </message>
    <message>
        <source>Restore</source>
        <extracomment>A button: give a cell all its notes again.</extracomment>
        <translation>Reponer</translation>
    </message>
</context>
<context>
    <name>ninegrid::HistoryPage</name>
    <message>
        <source>Show more</source>
        <translation>Mostrar más</translation>
    </message>
    <message>
        <source>Open record…</source>
        <translation>Abrir registro…</translation>
    </message>
    <message>
        <source>No races yet. Each one will be listed here with its replay.</source>
        <translation>Aún no hay carreras. Cada una aparecerá aquí con su repetición.</translation>
    </message>
    <message>
        <source>Races</source>
        <extracomment>The heading of a list of past races.</extracomment>
        <translation>Carreras</translation>
    </message>
    <message numerus="yes">
        <source>%n race(s)</source>
        <translation>
            <numerusform>%n carrera</numerusform>
            <numerusform>%n carreras</numerusform>
        </translation>
    </message>
    <message>
        <source>Won %1 · drawn %2 · lost %3</source>
        <extracomment>How often the player has placed ahead of, level with and behind one opponent.</extracomment>
        <translation>Victorias %1 · empates %2 · derrotas %3</translation>
    </message>
    <message>
        <source>Head to head</source>
        <translation>Cara a cara</translation>
    </message>
    <message>
        <source>Against %1</source>
        <translation>Contra %1</translation>
    </message>
    <message>
        <source>unrated</source>
        <translation>no puntúa</translation>
    </message>
    <message>
        <source>Open a race record</source>
        <translation>Abrir un registro de carrera</translation>
    </message>
    <message>
        <source>Race history</source>
        <translation>Carreras anteriores</translation>
    </message>
    <message>
        <source>You left that race before the end, so it has no replay.</source>
        <translation>Saliste de esa carrera antes del final, así que no tiene repetición.</translation>
    </message>
    <message>
        <source>Your quickest finishes with neither a hint nor a head start</source>
        <translation>Tus mejores tiempos sin pistas ni ventaja</translation>
    </message>
    <message>
        <source>Personal bests</source>
        <translation>Mejores marcas</translation>
    </message>
    <message>
        <source>A race against a ghost is a solo game. Its review is under Solved games.</source>
        <translation>Una carrera contra un fantasma es una partida individual. Su repaso está en Partidas resueltas.</translation>
    </message>
    <message>
        <source>Against the ghost of %1</source>
        <extracomment>A past race. %1 is one name or a list of names.</extracomment>
        <translation>Contra el fantasma de %1</translation>
    </message>
</context>
<context>
    <name>ninegrid::HostPowers</name>
    <message>
        <source>Call last minute</source>
        <extracomment>A button with room for about 16 letters: the host gives those who are still racing one more minute.</extracomment>
        <translation>Último minuto</translation>
    </message>
    <message>
        <source>Skip to the result</source>
        <translation>Ir al resultado</translation>
    </message>
</context>
<context>
    <name>ninegrid::Invitation</name>
    <message>
        <source>Table code</source>
        <translation>Código de la mesa</translation>
    </message>
    <message>
        <source>Link copied</source>
        <translation>Enlace copiado</translation>
    </message>
    <message>
        <source>Copy link</source>
        <translation>Copiar enlace</translation>
    </message>
    <message>
        <source>None: anyone at home may join</source>
        <translation>Ninguno: abierta a la red local</translation>
    </message>
    <message>
        <source>No network</source>
        <translation>Sin red</translation>
    </message>
    <message>
        <source>Address and code</source>
        <extracomment>A button that unfolds them.</extracomment>
        <translation>Dirección y código</translation>
    </message>
    <message>
        <source>Friends cannot join yet. Connect to the Wi-Fi that they use.</source>
        <translation>Tus amigos aún no pueden unirse. Conéctate al wifi que usan.</translation>
    </message>
    <message>
        <source>No phone has come yet? It must be on the same Wi-Fi as this computer, and not on guest Wi-Fi or mobile data. This computer’s firewall must allow Ninegrid.</source>
        <translation>¿Aún no ha llegado ningún móvil? Debe estar en la misma wifi que este ordenador, no en una wifi de invitados ni con datos móviles. El cortafuegos de este ordenador debe permitir Ninegrid.</translation>
    </message>
    <message>
        <source>Code for phones to scan</source>
        <translation>Código QR para móviles</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>Dirección</translation>
    </message>
    <message>
        <source>Table code: %1</source>
        <extracomment>%1 is the word that a guest must give.</extracomment>
        <translation>Código de la mesa: %1</translation>
    </message>
    <message>
        <source>Phones scan the QR code, or open the address. Computers with Ninegrid find the table under Race.</source>
        <translation>Los móviles escanean el código QR o abren la dirección. Los ordenadores con Ninegrid encuentran la mesa en «Carrera».</translation>
    </message>
</context>
<context>
    <name>ninegrid::InvitationPage</name>
    <message>
        <source>Join with a phone</source>
        <translation>Unirse con el móvil</translation>
    </message>
</context>
<context>
    <name>ninegrid::KindCard</name>
    <message>
        <source>Every row, column and box holds 1 to 9 once.</source>
        <extracomment>The rule of each kind of puzzle, in one short line.</extracomment>
        <translation>Del 1 al 9, una vez por fila, columna y caja.</translation>
    </message>
    <message>
        <source>The digits in each cage add up to its sum.</source>
        <translation>Los números de cada jaula dan su suma.</translation>
    </message>
    <message>
        <source>Both diagonals hold 1 to 9 once too.</source>
        <translation>Del 1 al 9 también en ambas diagonales.</translation>
    </message>
    <message>
        <source>Regions of any shape replace the boxes.</source>
        <translation>Regiones irregulares en lugar de cajas.</translation>
    </message>
    <message>
        <source>A shorter game, with the digits 1 to 6.</source>
        <translation>Una partida más corta, del 1 al 6.</translation>
    </message>
    <message>
        <source>A first puzzle, with the digits 1 to 4.</source>
        <translation>Un primer sudoku, del 1 al 4.</translation>
    </message>
    <message>
        <source>Needs forcing chains.</source>
        <translation>Requiere cadenas forzadas.</translation>
    </message>
    <message>
        <source>Needs only a look at each box. About %1 min.</source>
        <extracomment>What the four levels take. %1 is a number of minutes.</extracomment>
        <translation>Basta con mirar cada caja. Unos %1 min.</translation>
    </message>
    <message>
        <source>Needs no notes. About %1 min.</source>
        <translation>No requiere notas. Unos %1 min.</translation>
    </message>
    <message>
        <source>Needs notes and pairs. About %1 min.</source>
        <translation>Requiere notas y pares. Unos %1 min.</translation>
    </message>
    <message>
        <source>Needs patterns or chains. About %1 min.</source>
        <translation>Requiere patrones o cadenas. Unos %1 min.</translation>
    </message>
    <message>
        <source>Digits rise along each thermometer.</source>
        <translation>Los números crecen en cada termómetro.</translation>
    </message>
    <message>
        <source>An arrow’s digits add up to its circle.</source>
        <translation>Cada flecha suma el número de su círculo.</translation>
    </message>
    <message>
        <source>White dots mean one apart, black ones double.</source>
        <translation>Punto blanco: consecutivos. Negro: el doble.</translation>
    </message>
</context>
<context>
    <name>ninegrid::Language</name>
    <message>
        <source>English</source>
        <extracomment>The name of this file&apos;s language, in that language.</extracomment>
        <translation>Español</translation>
    </message>
</context>
<context>
    <name>ninegrid::LeaguePage</name>
    <message>
        <source>League</source>
        <extracomment>The people who have raced at this computer&apos;s tables, with their wins and cups.</extracomment>
        <translation>Liga</translation>
    </message>
    <message>
        <source>Your tables know these people by name. They keep their colour, and “Even it out” goes by how quick they have been.</source>
        <translation>Tus mesas conocen a estas personas por su nombre. Conservan su color, e «Igualar» se guía por lo rápidas que han sido.</translation>
    </message>
    <message>
        <source>Forget</source>
        <translation>Olvidar</translation>
    </message>
    <message>
        <source>Forget %1</source>
        <extracomment>%1 is a player&apos;s name.</extracomment>
        <translation>Olvidar a %1</translation>
    </message>
    <message numerus="yes">
        <source>%n race(s)</source>
        <translation>
            <numerusform>%n carrera</numerusform>
            <numerusform>%n carreras</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n win(s)</source>
        <translation>
            <numerusform>%n victoria</numerusform>
            <numerusform>%n victorias</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n cup(s)</source>
        <translation>
            <numerusform>%n copa</numerusform>
            <numerusform>%n copas</numerusform>
        </translation>
    </message>
    <message>
        <source>Forget %1 for good, with their wins, cups and pace?</source>
        <extracomment>%1 is a player&apos;s name.</extracomment>
        <translation>¿Olvidar a %1 para siempre, con sus victorias, sus copas y su ritmo?</translation>
    </message>
    <message>
        <source>Yes, forget</source>
        <translation>Sí, olvidar</translation>
    </message>
    <message>
        <source>Nobody has raced at your tables yet. Whoever does is listed here, with their wins and cups. The league of a friend’s table is on their computer.</source>
        <translation>Nadie ha corrido aún en tus mesas. Quien lo haga aparecerá aquí, con sus victorias y copas. La liga de la mesa de un amigo está en su ordenador.</translation>
    </message>
</context>
<context>
    <name>ninegrid::LessonText</name>
    <message>
        <source>When a row, a column or a box has only one empty cell, that cell takes the one digit that is still missing there.</source>
        <translation>Cuando en una fila, una columna o una caja solo queda una casilla vacía, esa casilla lleva el único número que aún falta ahí.</translation>
    </message>
    <message>
        <source>Look for a row, column or box that is almost full. Count from 1 to 9 along it, and the digit that you cannot find is the answer. Look again after each digit that you write, because it may leave another one almost full.</source>
        <translation>Busca una fila, columna o caja casi llena. Recórrela contando del 1 al 9: el número que no encuentres es la respuesta. Vuelve a mirar tras cada número que escribas, porque puede dejar otra casi llena.</translation>
    </message>
    <message>
        <source>Choose one digit, and ask where it can go in one box. Often all the empty cells but one are blocked, because that digit is already in their row or column. Then it goes in the cell that is left. On the board, the lines show what blocks each crossed-out cell.</source>
        <translation>Elige un número y pregúntate dónde puede ir en una caja. A menudo, todas las casillas vacías menos una están bloqueadas, porque ese número ya está en su fila o en su columna. Entonces va en la casilla que queda. En el tablero, las líneas muestran qué bloquea cada casilla tachada.</translation>
    </message>
    <message>
        <source>The box must hold the digit somewhere, and a digit cannot stand twice in a row or column. So when only one cell is not blocked, the digit must be there, even if other digits would seem to fit that cell too. That is why it is called hidden. It works for a row or a column just as for a box.</source>
        <translation>La caja debe llevar el número en algún sitio, y un número no puede repetirse en una fila ni en una columna. Así que, si solo hay una casilla sin bloquear, el número tiene que ir ahí, aunque parezca que también caben otros. Por eso se llama oculto. Vale igual para una fila o una columna que para una caja.</translation>
    </message>
    <message>
        <source>Start with a digit that is on the board many times. Follow the rows and columns of those digits with your eye into a box that lacks it, and see which empty cells they miss. When the boxes give nothing, try rows and columns that have few empty cells.</source>
        <translation>Empieza por un número que aparezca muchas veces en el tablero. Sigue con la vista sus filas y columnas hasta una caja donde falte, y mira por qué casillas vacías no pasan. Si las cajas no dan nada, prueba con filas y columnas que tengan pocas casillas vacías.</translation>
    </message>
    <message>
        <source>A digit cannot stand twice in a row, column or box, so none of those eight can go in the cell. The cell must hold something, and only one digit is left. It is called naked because nothing else fits there to hide it.</source>
        <translation>Un número no puede repetirse en una fila, columna o caja, así que ninguno de esos ocho puede ir en la casilla. Algo tiene que llevar, y solo queda un número. Se llama desnudo porque ahí no cabe ningún otro que lo oculte.</translation>
    </message>
    <message>
        <source>Look at cells where a well-filled row crosses a well-filled column or box. Count from 1 to 9, and pass over each digit that you find in any of the three. If you are left with two digits, move on to another cell.</source>
        <translation>Fíjate en las casillas donde una fila bastante llena se cruza con una columna o caja bastante llena. Cuenta del 1 al 9 y sáltate cada número que encuentres en cualquiera de las tres. Si te quedan dos números, pasa a otra casilla.</translation>
    </message>
    <message>
        <source>Sometimes a digit has two or three possible cells in a box, and they all lie in the same row. They point along that row: you can cross the digit out in the rest of the row, outside the box. It works for a column too.</source>
        <translation>A veces un número tiene dos o tres casillas posibles en una caja, y todas están en la misma fila. Apuntan a lo largo de esa fila: puedes tachar el número en el resto de la fila, fuera de la caja. También vale para una columna.</translation>
    </message>
    <message>
        <source>The box must hold the digit. You do not yet know in which of those cells, but whichever it is, it will be in that row. A row holds each digit only once, so no other cell of the row can have it.</source>
        <translation>La caja debe llevar el número. Aún no sabes en cuál de esas casillas, pero sea cual sea, estará en esa fila. Una fila lleva cada número una sola vez, así que ninguna otra casilla de la fila puede tenerlo.</translation>
    </message>
    <message>
        <source>Take one box and one digit at a time, and find that digit among the box’s notes. If all its places line up, follow the line out of the box and look for the same digit in the notes there.</source>
        <translation>Ve caja por caja y número por número, y busca ese número entre las notas de la caja. Si todos sus sitios están alineados, sigue la línea fuera de la caja y busca ahí el mismo número en las notas.</translation>
    </message>
    <message>
        <source>Sometimes a digit has two or three possible cells in a row, and they all lie in the same box. The row claims the digit: you can cross it out in the rest of that box. It works for a column too.</source>
        <translation>A veces un número tiene dos o tres casillas posibles en una fila, y todas están en la misma caja. La fila se reserva el número: puedes tacharlo en el resto de esa caja. También vale para una columna.</translation>
    </message>
    <message>
        <source>The row must hold the digit, and it can only do so inside that box. A box holds each digit only once, so the box’s cells in other rows cannot have it. This is Pointing the other way round: there you start from a box and clear a row, and here you start from a row and clear a box.</source>
        <translation>La fila debe llevar el número, y solo puede hacerlo dentro de esa caja. Una caja lleva cada número una sola vez, así que sus casillas de otras filas no pueden tenerlo. Es como los candidatos apuntadores, pero al revés: allí partes de una caja y despejas una fila, y aquí partes de una fila y despejas una caja.</translation>
    </message>
    <message>
        <source>Take one row or column and one digit at a time, and find that digit among its notes. If all its places are in one box, look for the same digit in the other cells of that box.</source>
        <translation>Toma una fila o columna y un número cada vez, y busca ese número entre sus notas. Si todos sus sitios están en una caja, busca el mismo número en las demás casillas de esa caja.</translation>
    </message>
    <message>
        <source>Two cells in the same row, column or box each have just two candidates, and they are the same two. Then you can cross both digits out in all the other cells of that row, column or box.</source>
        <translation>Dos casillas de la misma fila, columna o caja tienen solo dos candidatos cada una, y son los mismos. Entonces puedes tachar ambos números en todas las demás casillas de esa fila, columna o caja.</translation>
    </message>
    <message>
        <source>Look for cells with exactly two notes. For each, glance along its row, its column and its box for a twin with the same two.</source>
        <translation>Busca casillas con exactamente dos notas. Para cada una, echa un vistazo a su fila, su columna y su caja en busca de una gemela con las mismas dos.</translation>
    </message>
    <message>
        <source>In one row, column or box, two digits can go only in the same two cells. Then you can cross out all the other candidates in those two cells.</source>
        <translation>En una fila, columna o caja, dos números solo pueden ir en las mismas dos casillas. Entonces puedes tachar todos los demás candidatos de esas dos casillas.</translation>
    </message>
    <message>
        <source>Both digits must go somewhere, and those two cells are all that they have. So one takes one cell and one takes the other, which leaves no room for a third digit. The pair is called hidden because other notes stand around it.</source>
        <translation>Los dos números tienen que ir en algún sitio, y solo cuentan con esas dos casillas. Así que cada uno ocupa una, y no queda sitio para un tercero. El par se llama oculto porque tiene otras notas alrededor.</translation>
    </message>
    <message>
        <source>In a row, column or box, count the places of each missing digit. Remember the digits that have just two places. If two of them have the same two, you have found a pair.</source>
        <translation>En una fila, columna o caja, cuenta los sitios de cada número que falta. Recuerda los números que solo tienen dos. Si dos de ellos tienen los mismos dos sitios, has encontrado un par.</translation>
    </message>
    <message>
        <source>The three cells need three different digits, and they have only those three to choose from. So they use up all of them, in some order, and leave none for another cell there.</source>
        <translation>Las tres casillas necesitan tres números distintos, y solo pueden elegir entre esos tres. Así que los usan todos, en el orden que sea, y no dejan ninguno para las demás casillas.</translation>
    </message>
    <message>
        <source>Look at cells with two or three notes. Take two that have only three digits between them, and search the same row, column or box for a third cell that adds no new digit.</source>
        <translation>Fíjate en las casillas con dos o tres notas. Toma dos que solo tengan tres números entre ambas, y busca en la misma fila, columna o caja una tercera que no añada ninguno nuevo.</translation>
    </message>
    <message>
        <source>All three digits must go somewhere, and those three cells are all that they have. So they fill them, and leave no room for a fourth digit.</source>
        <translation>Los tres números tienen que ir en algún sitio, y solo cuentan con esas tres casillas. Así que las llenan y no dejan sitio para un cuarto número.</translation>
    </message>
    <message>
        <source>In a row, column or box with many empty cells, list the digits that have only two or three places. Then see whether three of them keep to the same three cells.</source>
        <translation>En una fila, columna o caja con muchas casillas vacías, apunta los números que solo tienen dos o tres sitios. Luego mira si tres de ellos se limitan a las mismas tres casillas.</translation>
    </message>
    <message>
        <source>In two different rows, a digit has only two possible cells, and they are in the same two columns. The four cells form the corners of a rectangle. Then you can cross the digit out in the rest of those two columns. It also works with rows and columns swapped.</source>
        <translation>En dos filas distintas, un número solo tiene dos casillas posibles, y están en las mismas dos columnas. Las cuatro casillas forman las esquinas de un rectángulo. Entonces puedes tachar el número en el resto de esas dos columnas. También vale intercambiando filas y columnas.</translation>
    </message>
    <message>
        <source>A Swordfish is an X-Wing with three rows. In each of them, a digit can go only in the same three columns, though it need not fit in all three. Then you can cross the digit out in the rest of those columns. It also works with rows and columns swapped.</source>
        <translation>Un pez espada es un X-Wing de tres filas. En cada una, un número solo puede ir en las mismas tres columnas, aunque no hace falta que quepa en las tres. Entonces puedes tachar el número en el resto de esas columnas. También vale intercambiando filas y columnas.</translation>
    </message>
    <message>
        <source>Each of the three rows needs the digit, and no two can have it in the same column. So between them they put it into all three columns, and no other cell of those columns can have it.</source>
        <translation>Cada una de las tres filas necesita el número, y no puede haber dos que lo tengan en la misma columna. Así que entre todas lo ponen en las tres columnas, y ninguna otra casilla de esas columnas puede tenerlo.</translation>
    </message>
    <message>
        <source>Look at one digit at a time, and find the rows in which it has two or three places. See whether three such rows use only three columns between them. Then try the columns.</source>
        <translation>Mira un número cada vez y busca las filas en las que tiene dos o tres sitios. Comprueba si tres de esas filas usan solo tres columnas en total. Luego prueba con las columnas.</translation>
    </message>
    <message>
        <source>Several cells have the same two candidates, and form a chain in which each sees the next: the two share a row, column or box. If the chain has four, six or eight cells, you can cross both digits out in any cell that sees both of its ends.</source>
        <translation>Varias casillas tienen los mismos dos candidatos y forman una cadena en la que cada una ve a la siguiente: comparten fila, columna o caja. Si la cadena tiene cuatro, seis u ocho casillas, puedes tachar ambos números en cualquier casilla que vea sus dos extremos.</translation>
    </message>
    <message>
        <source>Neighbours in the chain must differ, so the two digits take turns along it. After an even number of cells, the last has the digit that the first does not. So the ends hold both digits between them, just as a naked pair does.</source>
        <translation>Las vecinas de la cadena deben ser distintas, así que los dos números se van alternando. Tras una cantidad par de casillas, la última tiene el número que no tiene la primera. Por tanto, entre los dos extremos llevan ambos números, igual que un par desnudo.</translation>
    </message>
    <message>
        <source>Look for four or more cells with the same two notes. Walk from one to the next, saying “this, that, this, that”, and look where a “this” and a “that” both see the same cell.</source>
        <translation>Busca cuatro o más casillas con las mismas dos notas. Ve de una a la siguiente diciendo «este, aquel, este, aquel», y mira dónde un «este» y un «aquel» ven la misma casilla.</translation>
    </message>
    <message>
        <source>In two rows, a digit has only two possible cells each. One cell of each row lies in the same column: they are the base. The other two are the tips. You can cross the digit out in any cell that sees both tips, that is, shares a row, column or box with each. It also works with rows and columns swapped.</source>
        <translation>En dos filas, un número solo tiene dos casillas posibles en cada una. Una casilla de cada fila está en la misma columna: son la base. Las otras dos son las puntas. Puedes tachar el número en cualquier casilla que vea ambas puntas, es decir, que comparta fila, columna o caja con cada una. También vale intercambiando filas y columnas.</translation>
    </message>
    <message>
        <source>The two cells of the base share a column, so at most one of them has the digit. A row that does not have it at the base must have it at the tip. So at least one tip has the digit, and a cell that sees both cannot.</source>
        <translation>Las dos casillas de la base comparten columna, así que como mucho una tiene el número. La fila que no lo tenga en la base debe tenerlo en la punta. Por tanto, al menos una punta tiene el número, y una casilla que vea ambas no puede tenerlo.</translation>
    </message>
    <message>
        <source>Search as for an X-Wing. When two rows line up at one end but not at the other, look at the cells in the boxes of the two tips.</source>
        <translation>Busca como si fuera un X-Wing. Cuando dos filas coincidan en un extremo pero no en el otro, mira las casillas de las cajas de las dos puntas.</translation>
    </message>
    <message>
        <source>A digit has only two possible cells in a row, and only two in a column. These are the kite’s strings, and one end of each lies in the same box. You can cross the digit out in the cell that is in line with both of the far ends.</source>
        <translation>Un número solo tiene dos casillas posibles en una fila, y solo dos en una columna. Son las cuerdas de la cometa, y un extremo de cada una está en la misma caja. Puedes tachar el número en la casilla alineada con los dos extremos lejanos.</translation>
    </message>
    <message>
        <source>The two ends in the box cannot both have the digit. A string that does not have it at that end must have it at its far end. So at least one far end has the digit, and the cell in line with both cannot.</source>
        <translation>Los dos extremos de la caja no pueden tener el número a la vez. La cuerda que no lo tenga en ese extremo debe tenerlo en el lejano. Así que al menos un extremo lejano tiene el número, y la casilla alineada con ambos no puede tenerlo.</translation>
    </message>
    <message>
        <source>For one digit, find a row and a column that each have exactly two places for it. If they each have one in the same box, follow the far ends to where their row and column cross.</source>
        <translation>Para un número, busca una fila y una columna en las que tenga exactamente dos sitios. Si cada una tiene uno en la misma caja, sigue los extremos lejanos hasta donde se cruzan su fila y su columna.</translation>
    </message>
    <message>
        <source>Look only at cells with two notes. Try each as the pivot: does it see one cell with its first digit and one with its second, which both have the same other digit?</source>
        <translation>Mira solo las casillas con dos notas. Prueba cada una como pivote: ¿ve una casilla con su primer número y otra con el segundo, que tengan en común el número restante?</translation>
    </message>
    <message>
        <source>In one box, all the places of a digit lie in one row and one column, like a cross or an L. Outside the box, another row has only two places for the digit, and one of them is in that column. You can cross the digit out where the column of its other place meets the box’s row. It also works with rows and columns swapped.</source>
        <translation>En una caja, todos los sitios de un número están en una fila y una columna, en forma de cruz o de L. Fuera de la caja, otra fila solo tiene dos sitios para el número, y uno de ellos está en esa columna. Puedes tachar el número donde la columna de su otro sitio se cruza con la fila de la caja. También vale intercambiando filas y columnas.</translation>
    </message>
    <message>
        <source>The outside row has the digit in one of its two places. If it is the far one, the cell in question is in the same column. If it is the one in line with the box, it blocks the box’s column, so the box must have the digit in its row, and the cell is in that row. Either way the cell cannot have it.</source>
        <translation>La fila de fuera tiene el número en uno de sus dos sitios. Si es el lejano, la casilla en cuestión está en la misma columna. Si es el alineado con la caja, bloquea la columna de la caja, que entonces debe tener el número en su fila, y la casilla está en esa fila. En ninguno de los dos casos puede tenerlo.</translation>
    </message>
    <message>
        <source>For one digit, look for a box in which four cells that form a rectangle lack it: the empty rectangle. Follow the arms of what is left, and look for a row or column with just two places that ends on one of them.</source>
        <translation>Para un número, busca una caja donde falte en cuatro casillas que formen un rectángulo: el rectángulo vacío. Sigue los brazos de lo que queda, y busca una fila o columna con solo dos sitios que termine en uno de esos brazos.</translation>
    </message>
    <message>
        <source>This is almost an X-Wing, but one of its rows has one or two extra places for the digit, in the same box as a corner. They are called the fin. You can still cross the digit out in the X-Wing’s columns, but only inside the box of the fin.</source>
        <translation>Es casi un X-Wing, pero una de sus filas tiene uno o dos sitios de más para el número, en la misma caja que una esquina. Se llaman la aleta. Aún puedes tachar el número en las columnas del X-Wing, pero solo dentro de la caja de la aleta.</translation>
    </message>
    <message>
        <source>If the fin does not have the digit, what is left is a plain X-Wing, which clears its columns. If the fin has it, no other cell of that box can. A cell that is in one of the columns and in that box loses the digit in both cases.</source>
        <translation>Si la aleta no tiene el número, lo que queda es un X-Wing normal, que despeja sus columnas. Si lo tiene, ninguna otra casilla de esa caja puede tenerlo. Una casilla que esté en una de las columnas y en esa caja pierde el número en ambos casos.</translation>
    </message>
    <message>
        <source>Whenever an X-Wing is spoilt by an extra place, check whether that place shares a box with a corner. The corner itself may even be filled already.</source>
        <translation>Cuando un sitio de más estropee un X-Wing, comprueba si comparte caja con una esquina. Esa esquina puede incluso estar ya llena.</translation>
    </message>
    <message>
        <source>Find two cells with the same two notes that do not see each other. If a cell that sees both has one of those digits, look for two places of the other digit that join them.</source>
        <translation>Busca dos casillas con las mismas dos notas que no se vean entre sí. Si una casilla que ve a ambas tiene uno de esos números, busca dos sitios del otro número que las unan.</translation>
    </message>
    <message>
        <source>Four empty cells form a rectangle that lies in just two boxes. Three of its corners have only the same two candidates. Then you can cross both of these digits out in the fourth corner.</source>
        <translation>Cuatro casillas vacías forman un rectángulo que ocupa solo dos cajas. Tres de sus esquinas tienen únicamente los mismos dos candidatos. Entonces puedes tachar ambos números en la cuarta esquina.</translation>
    </message>
    <message>
        <source>If all four corners ended up with those two digits, you could swap them round, and every row, column and box would still be right. The puzzle would have two solutions. But it has only one, so the fourth corner must hold something else.</source>
        <translation>Si las cuatro esquinas acabaran con esos dos números, podrías intercambiarlos y todas las filas, columnas y cajas seguirían bien. El sudoku tendría dos soluciones. Pero solo tiene una, así que la cuarta esquina debe llevar otro número.</translation>
    </message>
    <message>
        <source>Look for three cells with the same two notes that make an L. Check that the rectangle lies in two boxes and not in four, and then look at the fourth corner.</source>
        <translation>Busca tres casillas con las mismas dos notas que formen una L. Comprueba que el rectángulo ocupa dos cajas y no cuatro, y luego mira la cuarta esquina.</translation>
    </message>
    <message>
        <source>Four empty cells form a rectangle in two boxes. Two neighbouring corners have only the same two candidates. The other two have those and one extra digit, the same in both. You can cross that digit out in any cell that shares a row, column or box with both of them.</source>
        <translation>Cuatro casillas vacías forman un rectángulo en dos cajas. Dos esquinas vecinas tienen solo los mismos dos candidatos. Las otras dos tienen esos y un número de más, el mismo en ambas. Puedes tachar ese número en cualquier casilla que comparta fila, columna o caja con estas dos.</translation>
    </message>
    <message>
        <source>If the four corners held only the pair, its digits could swap places, and the puzzle would have two solutions. It has only one, so one of those two corners must hold the extra digit.</source>
        <translation>Si las cuatro esquinas llevaran solo el par, sus números podrían intercambiarse y el sudoku tendría dos soluciones. Solo tiene una, así que una de esas dos esquinas debe llevar el número de más.</translation>
    </message>
    <message>
        <source>Start from two cells with the same two notes in one row or column. Look across for two cells that complete a rectangle and have the same three notes.</source>
        <translation>Parte de dos casillas con las mismas dos notas en una fila o columna. Busca enfrente dos casillas que completen un rectángulo y tengan las mismas tres notas.</translation>
    </message>
    <message>
        <source>Four empty cells form a rectangle in two boxes, and two neighbouring corners have only the same two candidates. In a row, column or box that the other two corners share, one digit of that pair fits nowhere else. Then you can cross the pair’s other digit out in both of them.</source>
        <translation>Cuatro casillas vacías forman un rectángulo en dos cajas, y dos esquinas vecinas tienen solo los mismos dos candidatos. En una fila, columna o caja que comparten las otras dos esquinas, un número de ese par no cabe en ningún otro sitio. Entonces puedes tachar en ambas el otro número del par.</translation>
    </message>
    <message>
        <source>One of those two corners must hold the first digit. If the other held the second, all four corners would have only the pair. Its digits could then swap places, and the puzzle would have two solutions. It has only one.</source>
        <translation>Una de esas dos esquinas debe llevar el primer número. Si la otra llevara el segundo, las cuatro esquinas tendrían solo el par. Sus números podrían entonces intercambiarse y el sudoku tendría dos soluciones. Pero solo tiene una.</translation>
    </message>
    <message>
        <source>Start from two cells with the same two notes in one row or column, and find the two that complete the rectangle. Then count the places of each digit of the pair in their row, column or box.</source>
        <translation>Parte de dos casillas con las mismas dos notas en una fila o columna, y busca las dos que completan el rectángulo. Luego cuenta los sitios de cada número del par en la fila, columna o caja de estas.</translation>
    </message>
    <message>
        <source>Four empty cells form a rectangle in two boxes. Two neighbouring corners have only the same two candidates, and the other two have some extra digits. Treat those two as a single cell that has just the extra digits. If it makes a naked pair or triple with other cells, you can cross out what that rules out.</source>
        <translation>Cuatro casillas vacías forman un rectángulo en dos cajas. Dos esquinas vecinas tienen solo los mismos dos candidatos, y las otras dos tienen algunos números de más. Trata estas dos como una sola casilla que tuviera solo los números de más. Si forma un par o un trío desnudo con otras casillas, puedes tachar lo que eso descarte.</translation>
    </message>
    <message>
        <source>If the four corners held only the pair, its digits could swap places, and the puzzle would have two solutions. So one of the two corners must hold an extra digit. It does not matter which corner, because both lie in the same row, column or box as the other cells.</source>
        <translation>Si las cuatro esquinas llevaran solo el par, sus números podrían intercambiarse y el sudoku tendría dos soluciones. Así que una de las dos esquinas debe llevar un número de más. Da igual cuál, porque ambas están en la misma fila, columna o caja que las otras casillas.</translation>
    </message>
    <message>
        <source>When a rectangle has two or three different extra digits, look along the row, column or box of those corners for cells that have only these digits.</source>
        <translation>Cuando un rectángulo tenga dos o tres números de más distintos, busca en la fila, columna o caja de esas esquinas casillas que solo tengan esos números.</translation>
    </message>
    <message>
        <source>Four empty cells form a rectangle in two boxes, and one corner has only two candidates. In the row and in the column of the opposite corner, one of these digits fits only in the rectangle. Then you can cross the other digit out in that opposite corner.</source>
        <translation>Cuatro casillas vacías forman un rectángulo en dos cajas, y una esquina solo tiene dos candidatos. En la fila y en la columna de la esquina opuesta, uno de esos números solo cabe en el rectángulo. Entonces puedes tachar el otro número en esa esquina opuesta.</translation>
    </message>
    <message>
        <source>If the opposite corner held the other digit, the first would have to go in both corners beside it, and that would settle the last corner too. All four would hold only the pair. Its digits could then swap places, and the puzzle would have two solutions.</source>
        <translation>Si la esquina opuesta llevara el otro número, el primero tendría que ir en las dos esquinas vecinas, y eso decidiría también la última. Las cuatro llevarían solo el par. Sus números podrían entonces intercambiarse y el sudoku tendría dos soluciones.</translation>
    </message>
    <message>
        <source>Start from a cell with two notes, and find a rectangle whose corners all have both among theirs. Then count the places of each digit in the row and the column of the opposite corner.</source>
        <translation>Parte de una casilla con dos notas y busca un rectángulo cuyas esquinas tengan todas esas dos entre las suyas. Luego cuenta los sitios de cada número en la fila y la columna de la esquina opuesta.</translation>
    </message>
    <message>
        <source>Where a digit has only two places in a row, column or box, give them different colours. Go on from each coloured cell in the same way. You can cross the digit out in any cell that sees both colours, that is, shares a row, column or box with each. And if two cells of one colour see each other, you can cross it out in all cells of that colour.</source>
        <translation>Donde un número solo tenga dos sitios en una fila, columna o caja, dales colores distintos. Sigue igual desde cada casilla coloreada. Puedes tachar el número en cualquier casilla que vea ambos colores, es decir, que comparta fila, columna o caja con cada uno. Y si dos casillas del mismo color se ven entre sí, puedes tacharlo en todas las de ese color.</translation>
    </message>
    <message>
        <source>Of two such places exactly one has the digit. So the digit is in all the cells of one colour and in none of the other. A cell that sees both colours sees the digit either way. A colour that would put it twice in a row, column or box must be the false one.</source>
        <translation>De dos sitios así, exactamente uno tiene el número. Por tanto, el número está en todas las casillas de un color y en ninguna del otro. Una casilla que ve ambos colores ve el número en cualquier caso. Un color que lo pondría dos veces en una fila, columna o caja tiene que ser el falso.</translation>
    </message>
    <message>
        <source>Choose a digit that has exactly two places in many rows, columns and boxes. In a game, mark the cells with two colours, and then look at the places that are left uncoloured.</source>
        <translation>Elige un número que tenga exactamente dos sitios en muchas filas, columnas y cajas. En una partida, marca las casillas con dos colores y luego mira los sitios que quedan sin colorear.</translation>
    </message>
    <message>
        <source>Start from a cell with two notes. In a row, column or box nearby, look for three cells that have those two digits and only two more.</source>
        <translation>Parte de una casilla con dos notas. En una fila, columna o caja cercana, busca tres casillas que tengan esos dos números y solo dos más.</translation>
    </message>
    <message>
        <source>Four cells in the same row, column or box have only four different candidates between them. Then you can cross those four digits out in all the other cells there. A cell need not have all four.</source>
        <translation>Cuatro casillas de la misma fila, columna o caja tienen solo cuatro candidatos distintos entre todas. Entonces puedes tachar esos cuatro números en las demás casillas de esa fila, columna o caja. No hace falta que cada casilla tenga los cuatro.</translation>
    </message>
    <message>
        <source>The four cells need four different digits, and they have only those four to choose from. So they use up all of them, and leave none for another cell there.</source>
        <translation>Las cuatro casillas necesitan cuatro números distintos, y solo pueden elegir entre esos cuatro. Así que los usan todos y no dejan ninguno para las demás casillas.</translation>
    </message>
    <message>
        <source>Try rows, columns and boxes with eight or nine empty cells. Gather the cells with the fewest notes, and count how many different digits they have.</source>
        <translation>Prueba con filas, columnas y cajas que tengan ocho o nueve casillas vacías. Reúne las casillas con menos notas y cuenta cuántos números distintos tienen.</translation>
    </message>
    <message>
        <source>A Jellyfish is an X-Wing with four rows. In each of them, a digit can go only in the same four columns, though it need not fit in all four. Then you can cross the digit out in the rest of those columns. It also works with rows and columns swapped.</source>
        <translation>Una medusa es un X-Wing de cuatro filas. En cada una, un número solo puede ir en las mismas cuatro columnas, aunque no hace falta que quepa en las cuatro. Entonces puedes tachar el número en el resto de esas columnas. También vale intercambiando filas y columnas.</translation>
    </message>
    <message>
        <source>Each of the four rows needs the digit, and no two can have it in the same column. So between them they put it into all four columns, and no other cell of those columns can have it.</source>
        <translation>Cada una de las cuatro filas necesita el número, y no puede haber dos que lo tengan en la misma columna. Así que entre todas lo ponen en las cuatro columnas, y ninguna otra casilla de esas columnas puede tenerlo.</translation>
    </message>
    <message>
        <source>Choose a digit that is hardly on the board yet. Find the rows in which it has two to four places, and see whether four of them use only four columns between them.</source>
        <translation>Elige un número que apenas esté aún en el tablero. Busca las filas en las que tiene de dos a cuatro sitios, y mira si cuatro de ellas usan solo cuatro columnas en total.</translation>
    </message>
    <message>
        <source>In one row, column or box, four digits can go only in the same four cells. Then you can cross out all the other candidates in those four cells.</source>
        <translation>En una fila, columna o caja, cuatro números solo pueden ir en las mismas cuatro casillas. Entonces puedes tachar todos los demás candidatos de esas cuatro casillas.</translation>
    </message>
    <message>
        <source>All four digits must go somewhere, and those four cells are all that they have. So they fill them, and leave no room for a fifth digit.</source>
        <translation>Los cuatro números tienen que ir en algún sitio, y solo cuentan con esas cuatro casillas. Así que las llenan y no dejan sitio para un quinto número.</translation>
    </message>
    <message>
        <source>It is rare, and worth a look only in a row, column or box that is nearly empty. List the digits that have at most four places there, and see whether four of them keep to the same four cells.</source>
        <translation>Es poco frecuente, y solo vale la pena buscarlo en una fila, columna o caja casi vacía. Apunta los números que tienen ahí cuatro sitios como mucho, y mira si cuatro de ellos se limitan a las mismas cuatro casillas.</translation>
    </message>
    <message>
        <source>This is almost a Swordfish: in three rows, a digit fits only in three columns, but for some extra places that all lie in one box. They are called the fin. You can still cross the digit out in the rest of those columns, but only inside the box of the fin.</source>
        <translation>Es casi un pez espada: en tres filas, un número solo cabe en tres columnas, salvo por algunos sitios de más que están todos en una caja. Se llaman la aleta. Aún puedes tachar el número en el resto de esas columnas, pero solo dentro de la caja de la aleta.</translation>
    </message>
    <message>
        <source>If the fin does not have the digit, what is left is a plain Swordfish, which clears its columns. If the fin has it, no other cell of that box can. A cell that is in one of the columns and in that box loses the digit in both cases.</source>
        <translation>Si la aleta no tiene el número, lo que queda es un pez espada normal, que despeja sus columnas. Si lo tiene, ninguna otra casilla de esa caja puede tenerlo. Una casilla que esté en una de las columnas y en esa caja pierde el número en ambos casos.</translation>
    </message>
    <message>
        <source>Whenever a Swordfish is spoilt by one or two extra places, check whether they lie in one box through which one of its columns runs.</source>
        <translation>Cuando uno o dos sitios de más estropeen un pez espada, comprueba si están en una misma caja por la que pase una de sus columnas.</translation>
    </message>
    <message>
        <source>Near the end of a puzzle, every empty cell may have two candidates, except for one cell with three. One of those three digits appears three times among the notes of that cell’s row, column and box. That digit is right, so you can cross out the other two.</source>
        <translation>Hacia el final de un sudoku, puede que todas las casillas vacías tengan dos candidatos, salvo una con tres. Uno de esos tres números aparece tres veces entre las notas de la fila, de la columna y de la caja de esa casilla. Ese número es el correcto, así que puedes tachar los otros dos.</translation>
    </message>
    <message>
        <source>Without that digit, every cell would have two candidates, and every missing digit two places in each row, column and box. Solvers call this a “bivalue universal grave”, or BUG. Any way to fill it gives a second, in which each cell takes its other candidate. The puzzle has only one solution, so the extra digit must be true.</source>
        <translation>Sin ese número, cada casilla tendría dos candidatos, y cada número que falta, dos sitios en cada fila, columna y caja. Los aficionados lo llaman «bivalue universal grave», o BUG. Cualquier forma de rellenarlo da una segunda, en la que cada casilla toma su otro candidato. El sudoku solo tiene una solución, así que el número de más debe ser verdadero.</translation>
    </message>
    <message>
        <source>When nearly all the cells have two notes, check whether exactly one has three. Then count how often each of its digits is noted in its row.</source>
        <translation>Cuando casi todas las casillas tengan dos notas, comprueba si solo una tiene tres. Luego cuenta cuántas veces está anotado cada uno de sus números en su fila.</translation>
    </message>
    <message>
        <source>This is almost a Jellyfish: in four rows, a digit fits only in four columns, but for some extra places that all lie in one box. They are called the fin. You can still cross the digit out in the rest of those columns, but only inside the box of the fin.</source>
        <translation>Es casi una medusa: en cuatro filas, un número solo cabe en cuatro columnas, salvo por algunos sitios de más que están todos en una caja. Se llaman la aleta. Aún puedes tachar el número en el resto de esas columnas, pero solo dentro de la caja de la aleta.</translation>
    </message>
    <message>
        <source>If the fin does not have the digit, what is left is a plain Jellyfish, which clears its columns. If the fin has it, no other cell of that box can. A cell that is in one of the columns and in that box loses the digit in both cases.</source>
        <translation>Si la aleta no tiene el número, lo que queda es una medusa normal, que despeja sus columnas. Si lo tiene, ninguna otra casilla de esa caja puede tenerlo. Una casilla que esté en una de las columnas y en esa caja pierde el número en ambos casos.</translation>
    </message>
    <message>
        <source>Whenever a Jellyfish is spoilt by one or two extra places, check whether they lie in one box through which one of its columns runs.</source>
        <translation>Cuando uno o dos sitios de más estropeen una medusa, comprueba si están en una misma caja por la que pase una de sus columnas.</translation>
    </message>
    <message>
        <source>Look where a row or column crosses a box for cells with at least two more digits than cells. Then look along the line, and in the box, for cells with two notes that split those digits between them.</source>
        <translation>Donde una fila o columna cruza una caja, busca un grupo de casillas con al menos dos números más que casillas. Luego busca, en esa línea y en la caja, casillas con dos notas que se repartan esos números.</translation>
    </message>
    <message>
        <source>An X-Chain follows one digit across the board. A solid arrow joins the only two places in a row, column or box: if the digit is not here, it is there. A dashed arrow joins two cells that share a row, column or box: if it is here, it is not there. They take turns, and the first and last are solid. You can cross the digit out in any cell that shares a row, column or box with each end.</source>
        <translation>Una cadena X sigue un solo número por el tablero. Una flecha continua une sus dos únicos sitios en una fila, columna o caja: si no está aquí, está allí. Una flecha de trazos une dos casillas que comparten fila, columna o caja: si está aquí, no está allí. Las flechas se alternan, y la primera y la última son continuas. Puedes tachar el número en cualquier casilla que comparta fila, columna o caja con cada extremo.</translation>
    </message>
    <message>
        <source>Suppose the first cell does not have the digit. Then the second has it, so the third does not, so the fourth does, and so on to the last. So at least one of the two ends has the digit.</source>
        <translation>Supón que la primera casilla no tiene el número. Entonces lo tiene la segunda, así que la tercera no, así que la cuarta sí, y así hasta la última. Por tanto, al menos uno de los dos extremos tiene el número.</translation>
    </message>
    <message>
        <source>For one digit, mark each row, column and box in which it has exactly two places. Then join these pairs end to end. A Skyscraper and a Kite are the shortest such chains.</source>
        <translation>Para un número, marca cada fila, columna y caja en la que tenga exactamente dos sitios. Luego une esos pares por sus extremos. El rascacielos y la cometa son las cadenas más cortas de este tipo.</translation>
    </message>
    <message>
        <source>An XY-Chain runs through cells with two candidates each. Each sees the next, sharing a row, column or box with it, and has a digit in common with it. If the same digit is left over at both ends, you can cross it out in any cell that sees both ends.</source>
        <translation>Una cadena XY pasa por casillas de dos candidatos. Cada una ve a la siguiente, porque comparten fila, columna o caja, y tiene un número en común con ella. Si en ambos extremos sobra el mismo número, puedes tacharlo en cualquier casilla que vea los dos extremos.</translation>
    </message>
    <message>
        <source>Suppose the first cell is not that digit. Then it takes its other one, which the second cell loses, so that takes its other one, and so on. The last cell ends up with the digit. So at least one of the two ends has it.</source>
        <translation>Supón que la primera casilla no es ese número. Entonces toma su otro candidato; la segunda lo pierde y toma el que le queda, y así sucesivamente. La última casilla acaba con el número del principio. Por tanto, al menos uno de los dos extremos lo tiene.</translation>
    </message>
    <message>
        <source>Start at a cell with two notes, and choose one of them to look for. Suppose that the cell is the other, and follow what that forces through cells with two notes until your digit turns up.</source>
        <translation>Empieza en una casilla con dos notas y elige una de ellas para buscarla. Supón que la casilla es la otra, y sigue las consecuencias por casillas con dos notas hasta que aparezca tu número.</translation>
    </message>
    <message>
        <source>This chain mixes the links of X-Chains and XY-Chains. A solid arrow says “if this is false, that is true”: it joins the only two candidates of a cell, or the only two places of a digit. A dashed arrow says “if this is true, that is false”. They take turns, and the first and last are solid. You can cross out any candidate that would make both ends false.</source>
        <translation>Esta cadena mezcla los eslabones de las cadenas X y XY. Una flecha continua dice «si esto es falso, aquello es verdadero»: une los dos únicos candidatos de una casilla, o los dos únicos sitios de un número. Una flecha de trazos dice «si esto es verdadero, aquello es falso». Las flechas se alternan, y la primera y la última son continuas. Puedes tachar cualquier candidato que haría falsos ambos extremos.</translation>
    </message>
    <message>
        <source>Suppose the first candidate is false. Then the second is true, so the third is false, and so on until the last is true. So at least one of the two ends is true, and whatever would prevent both cannot be.</source>
        <translation>Supón que el primer candidato es falso. Entonces el segundo es verdadero, así que el tercero es falso, y así hasta el último, que es verdadero. Por tanto, al menos uno de los dos extremos es verdadero, y lo que impediría ambos es imposible.</translation>
    </message>
    <message>
        <source>Start from a cell with two notes, or a digit with two places, and suppose that one of them is false. Follow the chain, and at each true candidate ask what it and your starting point would both rule out.</source>
        <translation>Parte de una casilla con dos notas, o de un número con dos sitios, y supón que una de las dos opciones es falsa. Sigue la cadena y, en cada candidato verdadero, pregúntate qué descartarían tanto él como tu punto de partida.</translation>
    </message>
    <message>
        <source>This is an alternating chain in which two or three places of a digit count as one, because they lie in one box and in one row or column. Such a group is true if any of its cells has the digit. As before, you can cross out any candidate that would make both ends of the chain false.</source>
        <translation>Es una cadena alternada en la que dos o tres sitios de un número cuentan como uno, porque están en una misma caja y en una misma fila o columna. Un grupo así es verdadero si alguna de sus casillas tiene el número. Como antes, puedes tachar cualquier candidato que haría falsos ambos extremos de la cadena.</translation>
    </message>
    <message>
        <source>You need not know which cell of a group has the digit. As in Pointing, the rest of its row or column and of its box cannot have it. So the chain goes on just as from a single cell, and at least one of its ends is true.</source>
        <translation>No necesitas saber qué casilla de un grupo tiene el número. Como con los candidatos apuntadores, no puede estar en el resto de su fila o columna ni de su caja. Así que la cadena sigue igual que desde una sola casilla, y al menos uno de sus extremos es verdadero.</translation>
    </message>
    <message>
        <source>When a chain stops at a row, column or box with three or four places for the digit, see whether they fall into just two groups. If one group is false, the other is true.</source>
        <translation>Cuando una cadena se detenga en una fila, columna o caja con tres o cuatro sitios para el número, mira si se reparten en solo dos grupos. Si uno es falso, el otro es verdadero.</translation>
    </message>
    <message>
        <source>An almost locked set, or ALS, is a group of cells in one row, column or box with one more candidate than cells. Find two such groups that share two digits, called X and Z. If every X in one group shares a row, column or box with every X in the other, you can cross out Z in any cell that does so with all the Zs of both groups.</source>
        <translation>Un conjunto casi bloqueado, o ALS, es un grupo de casillas de una fila, columna o caja con un candidato más que casillas. Busca dos grupos así que compartan dos números, llamados X y Z. Si cada X de un grupo comparte fila, columna o caja con cada X del otro, puedes tachar Z en cualquier casilla que haga lo mismo con todos los Z de ambos grupos.</translation>
    </message>
    <message>
        <source>Only one of the groups can have the X. The other is left with as many digits as cells, so it needs them all, including the Z. So at least one of the groups has the Z.</source>
        <translation>Solo uno de los grupos puede tener el X. Al otro le quedan tantos números como casillas, así que los necesita todos, incluido el Z. Por tanto, al menos uno de los grupos tiene el Z.</translation>
    </message>
    <message>
        <source>A cell with two notes is the smallest such group, and a good start. Look nearby for two cells with three digits, or three cells with four, that include both of its digits.</source>
        <translation>Una casilla con dos notas es el más pequeño de estos grupos, y un buen comienzo. Busca cerca dos casillas con tres números, o tres con cuatro, que incluyan sus dos números.</translation>
    </message>
    <message>
        <source>Each step follows for certain from the ones before. So if the end is impossible, the only thing that can be wrong is what you supposed. A chain that reaches no dead end proves nothing, unless it fills the whole grid.</source>
        <translation>Cada paso se deduce con certeza de los anteriores. Así que, si el final es imposible, lo único que puede estar mal es lo que supusiste. Una cadena que no llega a un callejón sin salida no demuestra nada, a menos que llene toda la cuadrícula.</translation>
    </message>
    <message>
        <source>Start from a cell with two notes whose digits each force several others. In a game, set a bookmark first, so that you can return to it.</source>
        <translation>Parte de una casilla con dos notas en la que cada número fuerce varios más. En una partida, pon antes un marcador para poder volver a él.</translation>
    </message>
    <message>
        <source>In a Killer, dashed lines mark out cages. The digits in a cage are all different, and add up to the small number in its corner. When only one cell of a cage is empty, it takes what the others still lack.</source>
        <translation>En un Killer, las líneas de trazos delimitan jaulas. Los números de una jaula son todos distintos y suman el número pequeño de su esquina. Cuando en una jaula solo queda una casilla vacía, esta lleva lo que aún les falta a las demás.</translation>
    </message>
    <message>
        <source>Look for small cages, and look at a cage again whenever you write in it. In a game, selecting a cell shows the ways to make its cage’s sum.</source>
        <translation>Busca jaulas pequeñas, y vuelve a mirar una jaula cada vez que escribas en ella. En una partida, al seleccionar una casilla se ven las formas de obtener la suma de su jaula.</translation>
    </message>
    <message>
        <source>Every row, column and box adds up to 45. Add up the cages that lie wholly inside one. If they leave just one cell over, it holds what is missing from 45. If the cages that cover it stick out by just one cell, that cell holds what goes beyond 45.</source>
        <translation>Cada fila, columna y caja suma 45. Suma las jaulas que quedan enteras dentro de una. Si solo sobra una casilla, esta lleva lo que falta para 45. Si las jaulas que la cubren sobresalen por una sola casilla, esta lleva lo que pasa de 45.</translation>
    </message>
    <message>
        <source>A row, column or box holds each digit from 1 to 9 once, and these add up to 45. The cages tell you the same total in another way, so the difference must be in the one cell that they do not have in common. Two rows, columns or boxes together make 90.</source>
        <translation>Una fila, columna o caja lleva cada número del 1 al 9 una vez, y eso suma 45. Las jaulas te dan el mismo total de otra manera, así que la diferencia tiene que estar en la única casilla que no tienen en común. Dos filas, columnas o cajas suman juntas 90.</translation>
    </message>
    <message>
        <source>Look for a box, or a row or column along the edge, whose cages follow its outline almost exactly. Cells that are filled already are no obstacle: just count their digits in.</source>
        <translation>Busca una caja, o una fila o columna del borde, cuyas jaulas sigan su contorno casi exactamente. Las casillas ya llenas no estorban: basta con incluir sus números en la cuenta.</translation>
    </message>
    <message>
        <source>Start with very small and very large sums, which have the fewest ways: 3, 4, 16 and 17 in two cells, or 6, 7, 23 and 24 in three. Look again when a cell of the cage loses a candidate.</source>
        <translation>Empieza por las sumas muy pequeñas y muy grandes, que son las que menos combinaciones tienen: 3, 4, 16 y 17 en dos casillas, o 6, 7, 23 y 24 en tres. Vuelve a mirar cuando una casilla de la jaula pierda un candidato.</translation>
    </message>
    <message>
        <source>List the ways of a cage that has only two or three, and look for a digit that they all have. It helps most when the cage lies in one row, column or box.</source>
        <translation>Apunta las combinaciones de una jaula que solo tenga dos o tres, y busca un número que esté en todas. Ayuda sobre todo cuando la jaula está en una sola fila, columna o caja.</translation>
    </message>
    <message>
        <source>Sometimes all the places of a digit in a row, column or box lie in one cage. Then the cage must hold that digit there. Drop the ways to make its sum that do not, and cross out the candidates that only those ways used.</source>
        <translation>A veces todos los sitios de un número en una fila, columna o caja están en una misma jaula. Entonces la jaula debe llevar ahí ese número. Descarta las combinaciones que no lo cumplan, y tacha los candidatos que solo ellas usaban.</translation>
    </message>
    <message>
        <source>The row, column or box must have the digit somewhere, and it has no place for it outside the cage. So a way to fill the cage without it would leave the digit with no place at all.</source>
        <translation>La fila, columna o caja debe tener el número en algún sitio, y no tiene ninguno para él fuera de la jaula. Así que llenar la jaula sin ese número lo dejaría sin ningún sitio.</translation>
    </message>
    <message>
        <source>Look at high and low digits, such as 9 and 1, because many cages cannot use them. When one has only two or three places left in a row, column or box, see whether they share a cage.</source>
        <translation>Fíjate en los números altos y bajos, como el 9 y el 1, porque muchas jaulas no pueden usarlos. Cuando a uno solo le queden dos o tres sitios en una fila, columna o caja, mira si comparten jaula.</translation>
    </message>
    <message>
        <source>The rule of 45 also helps when several cells are left over. Cells inside a row, column or box that its whole cages leave over are called innies, and cells that stick out are called outies. You know their sum, so treat them like a cage, and cross out the candidates that cannot make it.</source>
        <translation>La regla del 45 también ayuda cuando sobran varias casillas. Las casillas de una fila, columna o caja que quedan fuera de sus jaulas enteras se llaman innies, y las que sobresalen, outies. Conoces su suma, así que trátalas como una jaula y tacha los candidatos con los que no se puede obtener.</translation>
    </message>
    <message>
        <source>Each row, column and box adds up to 45, so the cages settle the sum of these cells just as they would for one. But they are no real cage: two of them may hold the same digit, unless they share a row, column, box or cage.</source>
        <translation>Cada fila, columna y caja suma 45, así que las jaulas fijan la suma de estas casillas igual que lo harían con una sola. Pero no son una jaula de verdad: dos de ellas pueden llevar el mismo número, salvo que compartan fila, columna, caja o jaula.</translation>
    </message>
    <message>
        <source>Add up the cages of a box, or of a few rows or columns side by side, that leave only two or three cells over. A very small or very large sum tells you the most.</source>
        <translation>Suma las jaulas de una caja, o de varias filas o columnas contiguas, cuando solo sobren dos o tres casillas. Una suma muy pequeña o muy grande es la que más te dice.</translation>
    </message>
    <message>
        <source>In a Jigsaw, regions of any shape take the place of the boxes. Compare some rows with the same number of regions that lie mostly in them. The cells of the rows that are outside those regions hold the same digits as the cells of the regions that are outside the rows. So a digit that fits nowhere in one set can be crossed out in the other. It works for columns too.</source>
        <translation>En un sudoku irregular, regiones de cualquier forma sustituyen a las cajas. Compara unas filas con otras tantas regiones que estén en su mayor parte dentro de ellas. Las casillas de las filas que quedan fuera de esas regiones llevan los mismos números que las casillas de las regiones que quedan fuera de las filas. Así que un número que no cabe en un conjunto se puede tachar en el otro. También vale para columnas.</translation>
    </message>
    <message>
        <source>Three rows hold each digit three times, and so do three regions. Take away the cells that they have in common, and what is left over on each side must be the same digits.</source>
        <translation>Tres filas llevan cada número tres veces, y tres regiones también. Quita las casillas que tienen en común, y a cada lado tienen que quedar los mismos números.</translation>
    </message>
    <message>
        <source>Imagine a straight line across the grid, between two rows or two columns. Look for a place where only a few cells of the regions reach over it.</source>
        <translation>Imagina una línea recta que cruce la cuadrícula entre dos filas o dos columnas. Busca un lugar donde las regiones solo la rebasen por unas pocas casillas.</translation>
    </message>
    <message>
        <source>A box has nine cells and must hold each of the nine digits once. Eight of them are there already, so the ninth has nowhere else to go. The same is true of a row and of a column.</source>
        <translation>Una caja tiene nueve casillas y debe llevar una vez cada uno de los nueve números. Ocho ya están ahí, así que el noveno no tiene otro sitio adonde ir. Lo mismo vale para una fila y para una columna.</translation>
    </message>
    <message>
        <source>This time, choose one empty cell and ask which digits can go in it. If eight different digits already stand in its row, its column and its box, the cell takes the ninth. On the board, the eight have dashed frames.</source>
        <translation>Esta vez, elige una casilla vacía y pregúntate qué números pueden ir en ella. Si entre su fila, su columna y su caja ya hay ocho números distintos, la casilla lleva el noveno. En el tablero, los ocho tienen un marco de trazos.</translation>
    </message>
    <message>
        <source>Here, both cells can only be 1 or 9. If one is 1 the other is 9, and the other way round. Either way the two cells use up both the 1 and the 9, and leave neither for another cell there.</source>
        <translation>Aquí, las dos casillas solo pueden ser 1 o 9. Si una es 1, la otra es 9, y al revés. En cualquier caso, entre las dos usan el 1 y el 9, y no dejan ninguno para las demás casillas.</translation>
    </message>
    <message>
        <source>Three cells in the same row, column or box have only three different candidates between them. Then you can cross those three digits out in all the other cells there. A cell need not have all three: here, one has only 2 and 9, and another only 3 and 9.</source>
        <translation>Tres casillas de la misma fila, columna o caja tienen solo tres candidatos distintos entre todas. Entonces puedes tachar esos tres números en las demás casillas de esa fila, columna o caja. No hace falta que cada casilla tenga los tres: aquí, una solo tiene 2 y 9, y otra solo 3 y 9.</translation>
    </message>
    <message>
        <source>In one row, column or box, three digits can go only in the same three cells. Then you can cross out all the other candidates in those three cells. It still works if a digit fits in only two of the three cells.</source>
        <translation>En una fila, columna o caja, tres números solo pueden ir en las mismas tres casillas. Entonces puedes tachar todos los demás candidatos de esas tres casillas. Vale también si un número solo cabe en dos de las tres.</translation>
    </message>
    <message>
        <source>If the upper row has the digit on the left, the lower row must have it on the right. If the upper row has it on the right, the lower row must have it on the left. These two ways are the strokes of the X on the board. In both, each column gets the digit from one of the corners, so no other cell of the column can have it.</source>
        <translation>Si la fila de arriba tiene el número a la izquierda, la de abajo debe tenerlo a la derecha. Si la de arriba lo tiene a la derecha, la de abajo debe tenerlo a la izquierda. Estas dos posibilidades son los trazos de la X del tablero. En ambas, cada columna recibe el número en una de las esquinas, así que ninguna otra casilla de la columna puede tenerlo.</translation>
    </message>
    <message>
        <source>Look at one digit at a time. Find the rows in which it has exactly two places, and see whether two such rows line up. Then do the same for the columns. In a game, Edit &gt; Tools &gt; Show one digit’s notes makes this much easier.</source>
        <translation>Mira un número cada vez. Busca las filas en las que tiene exactamente dos sitios, y comprueba si en dos de ellas quedan alineados. Luego haz lo mismo con las columnas. En una partida, Edición &gt; Útiles &gt; Mostrar las notas de un número lo hace mucho más fácil.</translation>
    </message>
    <message>
        <source>Three cells have two candidates each, here 2 and 4, 2 and 8, and 4 and 8. The first, the pivot, sees the other two, the wings: it shares a row, column or box with each. You can cross out the digit that the wings have in common, here 8, in any cell that sees both wings.</source>
        <translation>Tres casillas tienen dos candidatos cada una, aquí 2 y 4, 2 y 8, y 4 y 8. La primera, el pivote, ve a las otras dos, las alas: comparte fila, columna o caja con cada una. Puedes tachar el número que las alas tienen en común, aquí el 8, en cualquier casilla que vea ambas alas.</translation>
    </message>
    <message>
        <source>If the pivot is 2, the wing with 2 and 8 must be 8. If the pivot is 4, the wing with 4 and 8 must be 8. So one of the wings is 8 either way, and a cell that sees both cannot be.</source>
        <translation>Si el pivote es 2, el ala con 2 y 8 debe ser 8. Si el pivote es 4, el ala con 4 y 8 debe ser 8. Así que una de las alas es 8 en cualquier caso, y una casilla que vea ambas no puede serlo.</translation>
    </message>
    <message>
        <source>This is like an XY-Wing, but the pivot has all three digits, here 1, 2 and 6. It sees one wing with 1 and 2 and another with 1 and 6, sharing a row, column or box with each. You can cross out the 1 in any cell that sees all three of them.</source>
        <translation>Es como un XY-Wing, pero el pivote tiene los tres números, aquí 1, 2 y 6. Ve un ala con 1 y 2 y otra con 1 y 6, porque comparte fila, columna o caja con cada una. Puedes tachar el 1 en cualquier casilla que vea a las tres.</translation>
    </message>
    <message>
        <source>If the pivot is 2 or 6, one of the wings must be 1. Otherwise the pivot itself is 1. So one of the three cells is 1, and a cell that sees them all cannot be.</source>
        <translation>Si el pivote es 2 o 6, una de las alas debe ser 1. Si no, el propio pivote es 1. Así que una de las tres casillas es 1, y una casilla que las vea todas no puede serlo.</translation>
    </message>
    <message>
        <source>Start from a cell with three notes. Look in its box for a cell with two of them, and along its row or column for a cell with another two. What you can cross out lies in the pivot’s box, on that row or column.</source>
        <translation>Parte de una casilla con tres notas. Busca en su caja una casilla con dos de ellas, y en su fila o columna, una con otra pareja de ellas. Lo que puedes tachar está en la caja del pivote, en esa fila o columna.</translation>
    </message>
    <message>
        <source>Two cells far apart have the same two candidates, here 6 and 8. Somewhere else, a row, column or box has only two places for the 6, and each place sees one of the two cells: it shares a row, column or box with it. You can cross out the 8 in any cell that sees both of the two cells.</source>
        <translation>Dos casillas alejadas tienen los mismos dos candidatos, aquí 6 y 8. En otra parte, una fila, columna o caja solo tiene dos sitios para el 6, y cada sitio ve a una de las dos casillas: comparte con ella fila, columna o caja. Puedes tachar el 8 en cualquier casilla que vea a esas dos casillas.</translation>
    </message>
    <message>
        <source>One of the two places must have the 6. It takes the 6 away from the cell that it sees, which must then be 8. So at least one of the two cells is 8, and a cell that sees both cannot be.</source>
        <translation>Uno de los dos sitios debe tener el 6. Se lo quita a la casilla que ve, que entonces debe ser 8. Así que al menos una de las dos casillas es 8, y una casilla que vea a ambas no puede serlo.</translation>
    </message>
    <message>
        <source>Three cells in one row, column or box have four candidates between them. A fourth cell has just two of these digits, here 1 and 3, and it sees every 1 in the three cells: it shares a row, column or box with each. You can cross out the 3 in any cell that sees all the 3s of these four cells.</source>
        <translation>Tres casillas de una fila, columna o caja tienen cuatro candidatos entre todas. Una cuarta casilla tiene solo dos de esos números, aquí 1 y 3, y ve todos los 1 de las tres casillas: comparte fila, columna o caja con cada uno. Puedes tachar el 3 en cualquier casilla que vea todos los 3 de estas cuatro casillas.</translation>
    </message>
    <message>
        <source>Either the fourth cell is 3, or it is 1. If it is 1, the three cells lose their 1s. They then have three digits for three cells and need them all, including the 3. So one of the four cells is 3 either way.</source>
        <translation>La cuarta casilla es 3 o es 1. Si es 1, las tres casillas pierden sus 1. Les quedan entonces tres números para tres casillas y los necesitan todos, incluido el 3. Así que una de las cuatro casillas es 3 en cualquier caso.</translation>
    </message>
    <message>
        <source>Where a row crosses a box, three cells have five candidates between them, here 2, 3, 6, 7 and 9. Another cell of the row has only 3 and 6, and another cell of the box only 2 and 9. Then you can cross out 3 and 6 in the rest of the row, 2 and 9 in the rest of the box, and 7 in both. It also works in a column, and with two cells that have four candidates.</source>
        <translation>Donde una fila cruza una caja, tres casillas tienen cinco candidatos entre todas, aquí 2, 3, 6, 7 y 9. Otra casilla de la fila solo tiene 3 y 6, y otra de la caja, solo 2 y 9. Entonces puedes tachar 3 y 6 en el resto de la fila, 2 y 9 en el resto de la caja, y 7 en ambas. También vale en una columna, y con dos casillas que tengan cuatro candidatos.</translation>
    </message>
    <message>
        <source>The cell in the row takes one of 3 and 6, and the cell in the box one of 2 and 9. That leaves just three digits for the three cells in the crossing, so they need them all. The row has then used up its 3, 6 and 7, and the box its 2, 7 and 9.</source>
        <translation>La casilla de la fila toma el 3 o el 6, y la de la caja, el 2 o el 9. Eso deja solo tres números para las tres casillas del cruce, así que los necesitan todos. La fila ha agotado entonces su 3, su 6 y su 7, y la caja, su 2, su 7 y su 9.</translation>
    </message>
    <message>
        <source>When no other technique helps, suppose that one candidate is true, and follow what that forces, a cell at a time. If you reach a cell with no digit left, or a digit with no place left, you can cross out the candidate that you started from.</source>
        <translation>Cuando ninguna otra técnica ayude, supón que un candidato es verdadero y sigue las consecuencias, casilla a casilla. Si llegas a una casilla a la que no le queda ningún número, o a un número al que no le queda sitio, puedes tachar el candidato del que partiste.</translation>
    </message>
    <message>
        <source>The cage must make its sum exactly. Here, the digits in a cage of 10 make 9 so far, and only a 1 brings it to 10.</source>
        <translation>La jaula debe dar exactamente su suma. Aquí, los números de una jaula de 10 suman 9 por ahora, y solo un 1 la lleva a 10.</translation>
    </message>
    <message>
        <source>There are often only a few ways to make a cage’s sum. Two cells that add up to 16 can only be 7 and 9. You can cross out every candidate in the cage that none of the ways uses.</source>
        <translation>A menudo hay pocas formas de obtener la suma de una jaula. Dos casillas que suman 16 solo pueden ser 7 y 9. Puedes tachar en la jaula todo candidato que no aparezca en ninguna de esas combinaciones.</translation>
    </message>
    <message>
        <source>The digits of a cage must differ, so 8 and 8 will not do. Whatever ends up in the cage is one of the ways that are left, so a digit that is in none of them cannot be there.</source>
        <translation>Los números de una jaula deben ser distintos, así que 8 y 8 no sirve. Lo que acabe en la jaula será una de las combinaciones que quedan, de modo que un número que no esté en ninguna no puede ir ahí.</translation>
    </message>
    <message>
        <source>Sometimes every way to make a cage’s sum uses the same digit. Here, two cells must add up to 6, and only 2 and 4 are left to do it, so one of them has a 2. You can cross that digit out in any cell that shares a row, column or box with all its places in the cage.</source>
        <translation>A veces todas las formas de obtener la suma de una jaula usan el mismo número. Aquí, dos casillas deben sumar 6, y para ello solo quedan 2 y 4, así que una de ellas lleva un 2. Puedes tachar ese número en cualquier casilla que comparta fila, columna o caja con todos sus sitios en la jaula.</translation>
    </message>
    <message>
        <source>However the cage is filled, the digit is in it. So one of its places there has it, and a cell that would clash with each of them cannot.</source>
        <translation>Se llene como se llene la jaula, el número está en ella. Así que ocupa uno de sus sitios, y una casilla que chocaría con cada uno de ellos no puede tenerlo.</translation>
    </message>
    <message>
        <source>In an Arrow puzzle, the digits along each arrow add up to the digit in its circle. They may repeat, unless they share a row, column or box. Arrows, thermometers and dots are called clues. Sometimes the digits that are written on a clue leave just one digit for another of its cells. Here, the circle is 9 and the arrow has a 4, so its other cell is 5.</source>
        <translation>En un sudoku de flechas, los números de cada flecha suman el número de su círculo. Pueden repetirse, salvo que compartan fila, columna o caja. Las flechas, los termómetros y los puntos se llaman restricciones. A veces los números ya escritos en una restricción dejan un solo número para otra de sus casillas. Aquí el círculo es 9 y la flecha tiene un 4, así que su otra casilla es 5.</translation>
    </message>
    <message>
        <source>Any other digit would break the clue, whatever the rest of the grid holds. Take an arrow’s digits from its circle, and what is left goes in its last cell. If it is the circle that is empty, add them up instead.</source>
        <translation>Cualquier otro número incumpliría la restricción, haya lo que haya en el resto de la cuadrícula. Resta del círculo los números de su flecha, y lo que quede va en su última casilla. Si lo que está vacío es el círculo, súmalos.</translation>
    </message>
    <message>
        <source>Whenever you write a digit on an arrow or in its circle, look at the arrow’s other cells. One that has a single empty cell is always ready. You need no notes for this.</source>
        <translation>Siempre que escribas un número en una flecha o en su círculo, mira las demás casillas de la flecha. Si solo le queda una vacía, ya puedes llenarla. Para esto no necesitas notas.</translation>
    </message>
    <message>
        <source>In a Thermo puzzle, digits rise along each thermometer, from its round bulb to its tip. They may rise by more than one at a time. Such a clue keeps some digits out of its cells before you know anything else. Here, the bulb has four cells after it, so it is at most 5. The tip has four before it, so it is at least 5.</source>
        <translation>En un sudoku Termo, los números crecen a lo largo de cada termómetro, desde su bulbo redondo hasta la punta. No tienen por qué subir de uno en uno. Una restricción así descarta algunos números de sus casillas antes de que sepas nada más. Aquí, el bulbo tiene cuatro casillas después, así que es como máximo 5. La punta tiene cuatro antes, así que es como mínimo 5.</translation>
    </message>
    <message>
        <source>Each cell of a thermometer must be higher than the one before. With a 6 in this bulb, the next cells would be at least 7, 8 and 9, and nothing would be left for the tip. Other clues have limits too: the circle of an arrow with two cells is never 1.</source>
        <translation>Cada casilla de un termómetro debe ser mayor que la anterior. Con un 6 en este bulbo, las siguientes serían como mínimo 7, 8 y 9, y no quedaría nada para la punta. Otras restricciones también tienen límites: el círculo de una flecha de dos casillas nunca es 1.</translation>
    </message>
    <message>
        <source>Begin with the longest thermometers. Count up from 1 at the bulb for each cell’s lowest digit, and down from 9 at the tip for its highest. Count again from any digit that you write on it.</source>
        <translation>Empieza por los termómetros más largos. Cuenta hacia arriba desde 1 en el bulbo para hallar el mínimo de cada casilla, y hacia abajo desde 9 en la punta para hallar su máximo. Vuelve a contar desde cada número que escribas en él.</translation>
    </message>
    <message>
        <source>In a Dots puzzle, the digits on the two sides of a white dot differ by 1. At a black dot, one is twice the other. Not every possible dot is shown. What is ruled out in one cell of such a clue limits the other. Here, one side of a white dot can only be 6, 7 or 8. None of them goes with a 3, so you can cross out the 3 on the other side.</source>
        <translation>En un sudoku de puntos, los números a ambos lados de un punto blanco difieren en 1. En un punto negro, uno es el doble del otro. No se muestran todos los puntos posibles. Lo que se descarta en una casilla de una restricción así limita la otra. Aquí, un lado de un punto blanco solo puede ser 6, 7 u 8. Ninguno va con un 3, así que puedes tachar el 3 del otro lado.</translation>
    </message>
    <message>
        <source>Each cell must take one of its candidates, and together they must keep the clue. A candidate that has no partner across the dot cannot be true. In the same way, a candidate on a thermometer or an arrow must fit with some choice for all its other cells.</source>
        <translation>Cada casilla debe llevar uno de sus candidatos, y juntas deben cumplir la restricción. Un candidato sin pareja al otro lado del punto no puede ser verdadero. Del mismo modo, un candidato en un termómetro o una flecha debe encajar con alguna forma de llenar todas sus demás casillas.</translation>
    </message>
    <message>
        <source>When a cell beside a dot loses a candidate, ask of each note across the dot which partner it would need. Then go on to the next dot, because the loss may run along a whole chain of them.</source>
        <translation>Cuando una casilla junto a un punto pierda un candidato, pregúntate qué pareja necesitaría cada nota del otro lado. Luego pasa al punto siguiente, porque la pérdida puede recorrer toda una cadena de puntos.</translation>
    </message>
    <message>
        <source>Two cells see each other when they cannot hold the same digit. Since digits rise along a thermometer, all its cells see each other, even with no row, column or box in common. If a cell sees every place that a digit has in some row, column or box, you can cross the digit out in that cell. Here, column 4 has two places for its 4. The cell beside them sees one along its row, and the other along the thermometer.</source>
        <translation>Dos casillas se ven cuando no pueden llevar el mismo número. Como los números crecen a lo largo de un termómetro, todas sus casillas se ven, aunque no compartan fila, columna ni caja. Si una casilla ve todos los sitios que tiene un número en una fila, columna o caja, puedes tacharlo en esa casilla. Aquí, la columna 4 tiene dos sitios para su 4. La casilla de al lado ve uno por su fila, y el otro, por el termómetro.</translation>
    </message>
    <message>
        <source>The row, column or box must have the digit in one of those places. Whichever it is, the same digit in the cell would clash with it.</source>
        <translation>La fila, columna o caja debe llevar el número en uno de esos sitios. Sea cual sea, el mismo número en la casilla chocaría con él.</translation>
    </message>
    <message>
        <source>Look where a thermometer slants or bends out of a box. Take a digit with only two or three places in a row, column or box, some of them on the thermometer. Then follow it to a cell that is in line with the other places.</source>
        <translation>Fíjate en dónde un termómetro sale de una caja en diagonal o con un giro. Toma un número con solo dos o tres sitios en una fila, columna o caja, algunos de ellos en el termómetro. Luego sigue el termómetro hasta una casilla alineada con los demás sitios.</translation>
    </message>
    <message>
        <source>Sometimes every way to fill a clue uses the same digit. At a black dot, one digit is twice the other. Here, its two cells can only be 2 and 4, or 4 and 8, so one of them has a 4. You can cross that digit out in any cell that shares a row, column or box with both.</source>
        <translation>A veces, todas las formas de llenar una restricción usan un mismo número. En un punto negro, un número es el doble del otro. Aquí, sus dos casillas solo pueden ser 2 y 4, o 4 y 8, así que una de ellas lleva un 4. Puedes tachar ese número en cualquier casilla que comparta fila, columna o caja con ambas.</translation>
    </message>
    <message>
        <source>However the clue is filled, the digit is on it. So one of its places there has it, and a cell that would clash with each of them cannot.</source>
        <translation>Se llene como se llene la restricción, el número está en ella. Así que ocupa uno de los sitios que tiene ahí, y no puede ir en una casilla que chocaría con cada uno de ellos.</translation>
    </message>
    <message>
        <source>A black dot has only four ways: 1 and 2, 2 and 4, 4 and 8, or 3 and 6. List those that are left, and look for a digit that they all have. At a white dot whose cells have only three consecutive digits, such as 7, 8 and 9, the middle one is always used.</source>
        <translation>Un punto negro solo admite cuatro parejas: 1 y 2, 2 y 4, 4 y 8, o 3 y 6. Repasa las que quedan y busca un número que esté en todas. En un punto blanco cuyas casillas solo tienen tres números consecutivos, como 7, 8 y 9, siempre se usa el del medio.</translation>
    </message>
    <message>
        <source>Suppose that a cell on a clue holds one of its candidates, and work out what the clue then leaves for its other cells. If that leaves a cell with no digit, or a digit with no place, you can cross out the candidate. Here, digits must rise along the thermometer, so a 3 in its bulb would keep the 2 out of the next cell too. Then the 2 would have nowhere to go.</source>
        <translation>Supón que una casilla de una restricción lleva uno de sus candidatos, y deduce qué deja entonces la restricción para sus demás casillas. Si una casilla se queda sin números, o un número sin sitio, puedes tachar el candidato. Aquí, los números deben crecer a lo largo del termómetro, así que un 3 en el bulbo también dejaría al 2 fuera de la casilla siguiente. Entonces el 2 no tendría dónde ir.</translation>
    </message>
    <message>
        <source>The clue could be filled in that way by itself, but not without breaking a row, a column, a box or another clue. So what you supposed cannot be true.</source>
        <translation>Por sí sola, la restricción podría llenarse así, pero no sin romper la regla de una fila, una columna, una caja u otra restricción. Así que lo que supusiste no puede ser cierto.</translation>
    </message>
    <message>
        <source>Look for a low or a high digit whose last places in a row, column or box all lie on one thermometer. Try the notes that would push it off them. Cells that lie on two clues are worth a look too.</source>
        <translation>Busca un número bajo o alto cuyos últimos sitios en una fila, columna o caja estén todos en un mismo termómetro. Prueba las notas que lo echarían de ellos. También vale la pena mirar las casillas que están en dos restricciones.</translation>
    </message>
</context>
<context>
    <name>ninegrid::Lessons</name>
    <message>
        <source>The rules</source>
        <extracomment>The names of two lessons.</extracomment>
        <translation>Las reglas</translation>
    </message>
    <message>
        <source>Making notes</source>
        <translation>Tomar notas</translation>
    </message>
    <message>
        <source>The full grid</source>
        <translation>La cuadrícula grande</translation>
    </message>
    <message>
        <source>A real Sudoku has the same rules on a larger grid. Each of its nine rows, nine columns and nine boxes holds the digits 1 to 9 once.</source>
        <translation>Un sudoku de verdad tiene las mismas reglas en una cuadrícula más grande. Cada una de sus nueve filas, nueve columnas y nueve cajas lleva los números del 1 al 9 una sola vez.</translation>
    </message>
    <message>
        <source>The aim</source>
        <translation>El objetivo</translation>
    </message>
    <message>
        <source>We begin with a small grid. The aim is to fill every empty cell with a digit from 1 to 4. The bold digits are given: they are right, and they never change. There is no arithmetic, and only three rules.</source>
        <translation>Empezamos con una cuadrícula pequeña. El objetivo es llenar cada casilla vacía con un número del 1 al 4. Los números en negrita vienen dados: son correctos y nunca cambian. No hay que hacer cuentas, y solo hay tres reglas.</translation>
    </message>
    <message>
        <source>Rule 1: rows</source>
        <translation>Regla 1: las filas</translation>
    </message>
    <message>
        <source>Here is the same grid, solved. A row runs from left to right. Each row holds 1, 2, 3 and 4, in any order, and none of them twice.</source>
        <translation>Esta es la misma cuadrícula, resuelta. Una fila va de izquierda a derecha. Cada fila lleva 1, 2, 3 y 4, en cualquier orden y sin repetir ninguno.</translation>
    </message>
    <message>
        <source>Rule 2: columns</source>
        <translation>Regla 2: las columnas</translation>
    </message>
    <message>
        <source>A column runs from top to bottom. Each column also holds every digit once.</source>
        <translation>Una columna va de arriba abajo. Cada columna también lleva cada número una vez.</translation>
    </message>
    <message>
        <source>Rule 3: boxes</source>
        <translation>Regla 3: las cajas</translation>
    </message>
    <message>
        <source>The thick lines divide the grid into boxes. Each box holds every digit once too.</source>
        <translation>Las líneas gruesas dividen la cuadrícula en cajas. Cada caja lleva también cada número una vez.</translation>
    </message>
    <message>
        <source>A clash</source>
        <translation>Un conflicto</translation>
    </message>
    <message>
        <source>You never need to guess</source>
        <translation>Nunca hace falta adivinar</translation>
    </message>
    <message>
        <source>Every puzzle has exactly one solution, and the rules lead you to it. The top row has 2, 4 and 3, so its empty cell must be 1. Each digit that you find helps with the next.</source>
        <translation>Cada sudoku tiene una sola solución, y las reglas te llevan a ella. La fila de arriba tiene 2, 4 y 3, así que su casilla vacía debe ser 1. Cada número que encuentras ayuda con el siguiente.</translation>
    </message>
    <message>
        <source>Finding your way</source>
        <translation>Cómo orientarse</translation>
    </message>
    <message>
        <source>Candidates</source>
        <translation>Los candidatos</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notas</translation>
    </message>
    <message>
        <source>All notes</source>
        <translation>Todas las notas</translation>
    </message>
    <message>
        <source>What notes are for</source>
        <translation>Para qué sirven las notas</translation>
    </message>
    <message>
        <source>The lessons that follow do not give you a digit at once. They show that a candidate cannot be right, so that you can cross it out and take its note away. Sooner or later that leaves a cell with one candidate, or a digit with one place, and you can write again.</source>
        <translation>Las lecciones que siguen no te dan un número enseguida. Muestran que un candidato no puede ser correcto, para que puedas tacharlo y quitar su nota. Tarde o temprano queda una casilla con un solo candidato, o un número con un solo sitio, y puedes volver a escribir.</translation>
    </message>
    <message>
        <source>The idea</source>
        <translation>La idea</translation>
    </message>
    <message>
        <source>An example</source>
        <translation>Un ejemplo</translation>
    </message>
    <message>
        <source>Why it holds</source>
        <translation>Por qué funciona</translation>
    </message>
    <message>
        <source>How to spot it</source>
        <translation>Cómo detectarlo</translation>
    </message>
    <message>
        <source>A digit that breaks a rule is called a clash, and it turns red. The ringed 2 in the top row is wrong, because its row, its column and its box each have a 2 already. Those three are given, so they are right. They turn red only to show what it clashes with.</source>
        <translation>Cuando un número rompe una regla hay un conflicto, y el número se pone rojo. El 2 con círculo de la fila de arriba es incorrecto, porque su fila, su columna y su caja ya tienen un 2 cada una. Esos tres vienen dados, así que son correctos. Solo se ponen rojos para mostrar con qué choca.</translation>
    </message>
    <message>
        <source>Rows are numbered from the top, and columns from the left. The cell in row 3 and column 5 is called %1 for short. Boxes are numbered as you read, from 1 at the top left to 9 at the bottom right, so this cell is in box 2.</source>
        <extracomment>%1 is a cell&apos;s short name.</extracomment>
        <translation>Las filas se numeran desde arriba, y las columnas, desde la izquierda. La casilla de la fila 3 y la columna 5 se abrevia %1. Las cajas se numeran en el orden de lectura, de la 1, arriba a la izquierda, a la 9, abajo a la derecha, así que esta casilla está en la caja 2.</translation>
    </message>
    <message>
        <source>In a harder puzzle, a cell often has more than one digit that could still go in it. These are its candidates. Count from 1 to 9 for the cell in %2, and pass over each digit that is already in its row, column or box: %1 are left.</source>
        <extracomment>%1 is two digits: &quot;3 and 5&quot;; %2 is a cell: &quot;row 3, column 5&quot;.</extracomment>
        <translation>En un sudoku más difícil, a menudo hay más de un número que aún podría ir en una casilla. Son sus candidatos. Cuenta del 1 al 9 para la casilla de %2, y sáltate cada número que ya esté en su fila, columna o caja: quedan %1.</translation>
    </message>
    <message>
        <source>So that you need not remember them, write the candidates in the cell as small digits. These are notes. In a game, select the cell, turn Notes on and press each digit. Press a digit again to take its note away.</source>
        <translation>Para no tener que recordarlos, escribe los candidatos en la casilla como números pequeños. Son las notas. En una partida, selecciona la casilla, activa Notas y pulsa cada número. Vuelve a pulsar un número para quitar su nota.</translation>
    </message>
    <message>
        <source>In a game, the button “All notes” writes the candidates of every empty cell for you. When you then write a large digit, it disappears from the notes in its row, column and box.</source>
        <translation>En una partida, el botón «Todas» anota por ti los candidatos de cada casilla vacía. Cuando después escribes un número en grande, este desaparece de las notas de su fila, su columna y su caja.</translation>
    </message>
    <message>
        <source>Here, box 1 can have its 5 only in row 2, so the other 5s of that row are crossed out. The next lesson explains this.</source>
        <translation>Aquí, la caja 1 solo puede tener su 5 en la fila 2, así que los demás 5 de esa fila están tachados. La próxima lección lo explica.</translation>
    </message>
    <message>
        <source>Notes are shown only in the cells that matter here.</source>
        <translation>Solo se muestran las notas de las casillas que importan aquí.</translation>
    </message>
    <message>
        <source>%1 is short for %2.</source>
        <extracomment>%1 is a cell&apos;s short name, &quot;R3C5&quot;, and %2 the same cell in full: &quot;row 3, column 5&quot;.</extracomment>
        <translation>%1 es la abreviatura de %2.</translation>
    </message>
    <message>
        <source>Thermo, Arrow and Dots</source>
        <extracomment>It heads the lessons on three kinds of Sudoku, and has room for about 24 letters.</extracomment>
        <translation>Termo, Flechas y Puntos</translation>
    </message>
</context>
<context>
    <name>ninegrid::LivePage</name>
    <message>
        <source>Finish solo</source>
        <translation>Seguir a solas</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Salir</translation>
    </message>
    <message>
        <source>Last minute</source>
        <extracomment>%1 is the longest that a race may last: 15:00.</extracomment>
        <translation>Último minuto</translation>
    </message>
    <message>
        <source>Limit %1</source>
        <translation>Límite %1</translation>
    </message>
    <message>
        <source>Watching</source>
        <extracomment>The title of the page on which somebody follows a race that they are not in.</extracomment>
        <translation>Mirando</translation>
    </message>
    <message>
        <source>You are %1, in %2!</source>
        <extracomment>%1 is a place, such as &quot;1st&quot;, and %2 a time.</extracomment>
        <translation>¡Terminas %1, en %2!</translation>
    </message>
    <message>
        <source>You have resigned</source>
        <translation>Has abandonado</translation>
    </message>
    <message>
        <source>You are out: no input for five minutes</source>
        <translation>Estás fuera: cinco minutos sin actividad</translation>
    </message>
    <message>
        <source>Disqualified: more than 120 squares a minute</source>
        <translation>Descalificación: más de 120 casillas por minuto</translation>
    </message>
    <message>
        <source>Reconnecting to the host…</source>
        <translation>Reconectando con el anfitrión…</translation>
    </message>
    <message>
        <source>Only bots are still going.</source>
        <translation>Solo siguen los bots.</translation>
    </message>
    <message>
        <source>The host is back, and your moves have counted. The result comes when the others are done.</source>
        <translation>El anfitrión ha vuelto y tus jugadas han contado. El resultado llegará cuando terminen los demás.</translation>
    </message>
    <message>
        <source>The others race on. Keep Ninegrid open: it is their referee.</source>
        <translation>Los demás siguen. Deja Ninegrid abierto: es su árbitro.</translation>
    </message>
    <message>
        <source>The result comes when the others are done.</source>
        <translation>El resultado llegará cuando terminen los demás.</translation>
    </message>
</context>
<context>
    <name>ninegrid::LobbyPage</name>
    <message>
        <source>Your table</source>
        <translation>Tu mesa</translation>
    </message>
    <message>
        <source>Race bots</source>
        <translation>Contra bots</translation>
    </message>
    <message>
        <source>At the table</source>
        <translation>En la mesa</translation>
    </message>
    <message>
        <source>Alone against bots you may take hints. A hint makes the race unrated.</source>
        <translation>A solas contra bots puedes pedir pistas. Con una pista, la carrera no puntúa.</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>Listo</translation>
    </message>
    <message>
        <source>Add a bot</source>
        <translation>Añadir un bot</translation>
    </message>
    <message>
        <source>Give up your seat and watch. The table goes on.</source>
        <translation>Deja tu asiento y mira. La mesa sigue.</translation>
    </message>
    <message>
        <source>%1’s table</source>
        <translation>Mesa de %1</translation>
    </message>
    <message>
        <source>The first to fill the grid wins. A digit that clashes is refused; other wrong digits are not pointed out.</source>
        <translation>Gana quien llena antes la cuadrícula. Un número en conflicto se rechaza; los demás errores no se señalan.</translation>
    </message>
    <message numerus="yes">
        <source>After the first finish the others have %n second(s).</source>
        <translation>
            <numerusform>Cuando alguien termina, los demás tienen %n segundo.</numerusform>
            <numerusform>Cuando alguien termina, los demás tienen %n segundos.</numerusform>
        </translation>
    </message>
    <message>
        <source>The table evens out the head starts after each race.</source>
        <translation>La mesa iguala las ventajas tras cada carrera.</translation>
    </message>
    <message>
        <source>too slow</source>
        <extracomment>Under a bot that would not finish this level before the race ends. Room for about 12 letters.</extracomment>
        <translation>muy lento</translation>
    </message>
    <message>
        <source>Each race gives 4, 3, 2 and 1 points by place, and the most points win the cup.</source>
        <translation>Cada carrera da 4, 3, 2 y 1 puntos según el puesto, y quien más sume gana la copa.</translation>
    </message>
    <message>
        <source>The pencil beside a seat sets its head start, and a helping hand for a young player.</source>
        <translation>El lápiz junto a un asiento ajusta su ventaja, y una ayudita para los más pequeños.</translation>
    </message>
    <message>
        <source>A head start gives extra digits. Everyone may finish, unless the host allows only one more minute. Nothing is rated.</source>
        <translation>Una ventaja da números de más. Todos pueden terminar, salvo que el anfitrión deje solo un minuto más. Nada puntúa para el Elo.</translation>
    </message>
    <message>
        <source>Only watch</source>
        <extracomment>A button: give up the seat, stay at the table and watch.</extracomment>
        <translation>Solo mirar</translation>
    </message>
</context>
<context>
    <name>ninegrid::MainWindow</name>
    <message>
        <source>New to Sudoku, or to Ninegrid?</source>
        <translation>¿Primera vez con el sudoku o con Ninegrid?</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Cómo jugar</translation>
    </message>
    <message>
        <source>You still have a seat in a race.</source>
        <translation>Aún tienes un asiento en una carrera.</translation>
    </message>
    <message>
        <source>Back to the table</source>
        <translation>Volver a la mesa</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>You are still at a table, watching.</source>
        <translation>Sigues mirando una mesa.</translation>
    </message>
    <message>
        <source>The disk is still full. Make room, or what is not saved yet will be lost.</source>
        <translation>El disco sigue lleno. Libera espacio, o se perderá lo que no está guardado.</translation>
    </message>
    <message>
        <source>Close anyway</source>
        <translation>Cerrar igualmente</translation>
    </message>
</context>
<context>
    <name>ninegrid::Menus</name>
    <message>
        <source>New</source>
        <comment>button: a new game</comment>
        <translation>Nuevo</translation>
    </message>
    <message>
        <source>Start another puzzle; this one is kept</source>
        <translation>Empezar otro sudoku; este se conserva</translation>
    </message>
    <message>
        <source>Race</source>
        <comment>button</comment>
        <translation>Carrera</translation>
    </message>
    <message>
        <source>Race friends or bots</source>
        <translation>Competir con amigos o bots</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Archivo</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Abrir…</translation>
    </message>
    <message>
        <source>&amp;Enter a puzzle</source>
        <translation>In&amp;troducir un sudoku</translation>
    </message>
    <message>
        <source>Back to the &amp;collection</source>
        <translation>Volver a la &amp;colección</translation>
    </message>
    <message>
        <source>&amp;Save as…</source>
        <translation>&amp;Guardar como…</translation>
    </message>
    <message>
        <source>&amp;Print or export PDF</source>
        <translation>&amp;Imprimir o exportar a PDF</translation>
    </message>
    <message>
        <source>E&amp;xit</source>
        <translation>&amp;Salir</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Salir</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Edición</translation>
    </message>
    <message>
        <source>&amp;Restart</source>
        <translation>&amp;Reiniciar</translation>
    </message>
    <message>
        <source>Copy &amp;link</source>
        <translation>Copiar &amp;enlace</translation>
    </message>
    <message>
        <source>Copy &amp;as</source>
        <translation>&amp;Copiar como</translation>
    </message>
    <message>
        <source>One line</source>
        <translation>Una línea</translation>
    </message>
    <message>
        <source>Forum grid</source>
        <translation>Cuadrícula para foros</translation>
    </message>
    <message>
        <source>&amp;Paste a puzzle or link</source>
        <translation>&amp;Pegar un sudoku o enlace</translation>
    </message>
    <message>
        <source>&amp;Race</source>
        <translation>&amp;Carrera</translation>
    </message>
    <message>
        <source>Race &amp;friends</source>
        <translation>Contra &amp;amigos</translation>
    </message>
    <message>
        <source>Race &amp;bots</source>
        <translation>Contra &amp;bots</translation>
    </message>
    <message>
        <source>Race &amp;history</source>
        <translation>&amp;Carreras anteriores</translation>
    </message>
    <message>
        <source>Back to the &amp;solo game</source>
        <translation>&amp;Volver a la partida individual</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ver</translation>
    </message>
    <message>
        <source>S&amp;tatistics</source>
        <translation>&amp;Estadísticas</translation>
    </message>
    <message>
        <source>&amp;Settings</source>
        <translation>&amp;Ajustes</translation>
    </message>
    <message>
        <source>&amp;Full screen</source>
        <translation>&amp;Pantalla completa</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>A&amp;yuda</translation>
    </message>
    <message>
        <source>&amp;How to play</source>
        <translation>&amp;Cómo jugar</translation>
    </message>
    <message>
        <source>&amp;Keyboard shortcuts</source>
        <translation>Ata&amp;jos de teclado</translation>
    </message>
    <message>
        <source>&amp;About Ninegrid</source>
        <translation>&amp;Acerca de Ninegrid</translation>
    </message>
    <message>
        <source>Sudoku Exchange link</source>
        <translation>Enlace de Sudoku Exchange</translation>
    </message>
    <message>
        <source>&amp;Course and practice</source>
        <translation>C&amp;urso y práctica</translation>
    </message>
    <message>
        <source>Solved &amp;games</source>
        <translation>Partidas &amp;resueltas</translation>
    </message>
    <message>
        <source>Position with notes</source>
        <translation>Posición con notas</translation>
    </message>
    <message>
        <source>Solo game id</source>
        <extracomment>Solo is a program.</extracomment>
        <translation>Identificador de partida de Solo</translation>
    </message>
    <message>
        <source>&amp;New puzzle…</source>
        <translation>&amp;Nuevo sudoku…</translation>
    </message>
    <message>
        <source>Another like &amp;this one</source>
        <translation>&amp;Otro como este</translation>
    </message>
    <message>
        <source>Daily puzzle</source>
        <translation>Sudoku diario</translation>
    </message>
    <message>
        <source>Earlier daily puzzles</source>
        <translation>Sudokus diarios anteriores</translation>
    </message>
    <message>
        <source>Unfinished games</source>
        <translation>Partidas sin terminar</translation>
    </message>
    <message>
        <source>SudokuPad link</source>
        <extracomment>SudokuPad is a web site.</extracomment>
        <translation>Enlace de SudokuPad</translation>
    </message>
</context>
<context>
    <name>ninegrid::MomentList</name>
    <message>
        <source>Previous step</source>
        <translation>Paso anterior</translation>
    </message>
    <message>
        <source>Next step</source>
        <translation>Paso siguiente</translation>
    </message>
    <message>
        <source>at %1</source>
        <extracomment>When something happened. %1 is a time on the game&apos;s clock.</extracomment>
        <translation>en %1</translation>
    </message>
    <message>
        <source>Stalled for %1</source>
        <extracomment>%1 is a length of time.</extracomment>
        <translation>Atasco de %1</translation>
    </message>
    <message>
        <source>Wrong %1 in %2</source>
        <extracomment>A mistake. %1 is a digit and %2 a cell: &quot;R3C5&quot;.</extracomment>
        <translation>%1 erróneo en %2</translation>
    </message>
    <message>
        <source>Stood for %1, to the end</source>
        <extracomment>A wrong digit. %1 is a length of time.</extracomment>
        <translation>Duró %1, hasta el final</translation>
    </message>
    <message>
        <source>Stood for %1</source>
        <translation>Duró %1</translation>
    </message>
    <message>
        <source>No hint, no mistake and no long stall.</source>
        <translation>Sin pistas, errores ni atascos largos.</translation>
    </message>
    <message>
        <source>Took a hint</source>
        <translation>Pista pedida</translation>
    </message>
    <message>
        <source>Had a cell revealed</source>
        <translation>Casilla revelada</translation>
    </message>
    <message>
        <source>Saw the solution</source>
        <translation>Solución consultada</translation>
    </message>
    <message>
        <source>%1 holds %2, not %3.</source>
        <extracomment>%1 is a cell, &quot;R3C5&quot;, and %2 and %3 are digits.</extracomment>
        <translation>%1 es %2, no %3.</translation>
    </message>
    <message>
        <source>A revealed cell</source>
        <translation>Una casilla revelada</translation>
    </message>
    <message>
        <source>Other steps had to come first. The hardest on the way to this cell was “%1”.</source>
        <extracomment>%1 is a technique.</extracomment>
        <translation>Antes hacían falta otros pasos. El más difícil hasta llegar a esta casilla era «%1».</translation>
    </message>
    <message>
        <source>No rule that Ninegrid knows leads to this cell.</source>
        <translation>Ninguna regla que conozca Ninegrid lleva a esta casilla.</translation>
    </message>
    <message>
        <source>%1 holds %2.</source>
        <extracomment>%1 is a cell, &quot;R3C5&quot;, and %2 a digit.</extracomment>
        <translation>%1 es %2.</translation>
    </message>
    <message>
        <source>Had a digit confirmed</source>
        <translation>Número confirmado</translation>
    </message>
    <message>
        <source>A right digit</source>
        <translation>Un número correcto</translation>
    </message>
    <message>
        <source>You asked for a cell that you had already filled correctly.</source>
        <translation>Pediste una casilla que ya habías rellenado bien.</translation>
    </message>
    <message>
        <source>Looked at the list of steps</source>
        <translation>Lista de pasos consultada</translation>
    </message>
    <message>
        <source>Still needed: %1</source>
        <extracomment>%1 is a technique.</extracomment>
        <translation>Aún hacía falta: %1</translation>
    </message>
    <message>
        <source>Corrected at once</source>
        <extracomment>A wrong digit.</extracomment>
        <translation>Corregido al instante</translation>
    </message>
</context>
<context>
    <name>ninegrid::NameField</name>
    <message>
        <source>Name of the puzzle</source>
        <translation>Nombre del sudoku</translation>
    </message>
    <message>
        <source>Name (optional)</source>
        <translation>Nombre (opcional)</translation>
    </message>
</context>
<context>
    <name>ninegrid::NewGamePage</name>
    <message>
        <source>New puzzle</source>
        <translation>Nuevo sudoku</translation>
    </message>
    <message>
        <source>Within the level</source>
        <extracomment>The whole of a level, its easier half and its harder half.</extracomment>
        <translation>Dentro del nivel</translation>
    </message>
    <message>
        <source>Any</source>
        <translation>Cualquiera</translation>
    </message>
    <message>
        <source>Gentler</source>
        <translation>Más suave</translation>
    </message>
    <message>
        <source>Tougher</source>
        <translation>Más duro</translation>
    </message>
    <message>
        <source>Symmetric givens</source>
        <translation>Números simétricos</translation>
    </message>
    <message>
        <source>A classic puzzle from Easy to Expert can come from the gentler or the tougher half of its level.</source>
        <translation>De Fácil a Experto, un sudoku clásico puede salir de la mitad más suave o de la más dura de su nivel.</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Opciones</translation>
    </message>
    <message>
        <source>Earlier daily puzzles</source>
        <translation>Sudokus diarios anteriores</translation>
    </message>
    <message>
        <source>Daily puzzle</source>
        <extracomment>%1 is a level, such as Easy.</extracomment>
        <translation>Sudoku diario</translation>
    </message>
    <message>
        <source>Today: %1</source>
        <translation>Hoy: %1</translation>
    </message>
    <message>
        <source>Unfinished games</source>
        <translation>Partidas sin terminar</translation>
    </message>
    <message>
        <source>Go on where you left off</source>
        <translation>Sigue donde lo dejaste</translation>
    </message>
    <message>
        <source>Course</source>
        <extracomment>%1 is the name of a lesson.</extracomment>
        <translation>Curso</translation>
    </message>
    <message>
        <source>Next lesson: %1</source>
        <translation>Próxima lección: %1</translation>
    </message>
    <message>
        <source>Enter a puzzle</source>
        <translation>Introducir un sudoku</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Abrir…</translation>
    </message>
    <message>
        <source>Your own puzzle</source>
        <translation>Tu propio sudoku</translation>
    </message>
    <message>
        <source>Copy one from a newspaper, or open a file.</source>
        <translation>Copia uno de un periódico o abre un archivo.</translation>
    </message>
    <message>
        <source>None at the moment</source>
        <translation>Ninguna por ahora</translation>
    </message>
</context>
<context>
    <name>ninegrid::NotesDrill</name>
    <message>
        <source>A candidate is a digit that is not yet in the cell’s row, column or box.</source>
        <translation>Un candidato es un número que aún no está en la fila, la columna ni la caja de la casilla.</translation>
    </message>
    <message numerus="yes">
        <source>Count from 1 to 9, and look for each digit in the tinted row, column and box. You have %n more to find.</source>
        <translation>
            <numerusform>Cuenta del 1 al 9 y busca cada número en la fila, la columna y la caja sombreadas. Te queda %n por encontrar.</numerusform>
            <numerusform>Cuenta del 1 al 9 y busca cada número en la fila, la columna y la caja sombreadas. Te quedan %n por encontrar.</numerusform>
        </translation>
    </message>
    <message>
        <source>The candidates are %1. Every other digit is already in this cell’s row, column or box.</source>
        <extracomment>%1 lists digits.</extracomment>
        <translation>Los candidatos son %1. Todos los demás números ya están en la fila, la columna o la caja de esta casilla.</translation>
    </message>
    <message>
        <source>Press each digit that could go in %1, to write it there as a note.</source>
        <extracomment>%1 is a cell: &quot;row 3, column 5&quot;.</extracomment>
        <translation>Pulsa cada número que podría ir en %1 para escribirlo ahí como nota.</translation>
    </message>
    <message>
        <source>Select the cell in %1 first.</source>
        <extracomment>%1 is a cell: &quot;row 3, column 5&quot;.</extracomment>
        <translation>Selecciona primero la casilla de %1.</translation>
    </message>
</context>
<context>
    <name>ninegrid::Notice</name>
    <message>
        <source>Dismiss</source>
        <translation>Cerrar</translation>
    </message>
</context>
<context>
    <name>ninegrid::OtherHosts</name>
    <message>
        <source>%1 is waiting alone at another table. One of you can join the other.</source>
        <extracomment>%1 is a player&apos;s name.</extracomment>
        <translation>%1 espera a solas en otra mesa. Puedes unirte a su mesa, o al revés.</translation>
    </message>
    <message>
        <source>Join that table</source>
        <translation>Unirse a esa mesa</translation>
    </message>
</context>
<context>
    <name>ninegrid::PadKey</name>
    <message numerus="yes">
        <source>%n missing</source>
        <translation>
            <numerusform>falta %n</numerusform>
            <numerusform>faltan %n</numerusform>
        </translation>
    </message>
    <message>
        <source>none missing, but some clash</source>
        <translation>no falta ninguno, pero hay conflictos</translation>
    </message>
</context>
<context>
    <name>ninegrid::Page</name>
    <message>
        <source>Back</source>
        <translation>Atrás</translation>
    </message>
</context>
<context>
    <name>ninegrid::PagePreview</name>
    <message>
        <source>Preview of the first page</source>
        <translation>Vista previa de la primera página</translation>
    </message>
</context>
<context>
    <name>ninegrid::PageWords</name>
    <message>
        <source>Your name</source>
        <translation>Tu nombre</translation>
    </message>
    <message>
        <source>Table code</source>
        <translation>Código de la mesa</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Unirse</translation>
    </message>
    <message>
        <source>Only watch</source>
        <translation>Solo mirar</translation>
    </message>
    <message>
        <source>Type your name, and race the others at Sudoku.</source>
        <translation>Escribe tu nombre y compite con los demás al sudoku.</translation>
    </message>
    <message>
        <source>Joining…</source>
        <translation>Uniéndose…</translation>
    </message>
    <message>
        <source>Join again</source>
        <translation>Volver a unirse</translation>
    </message>
    <message>
        <source>Your seat is open in another tab or on another device.</source>
        <translation>Tu asiento está abierto en otra pestaña o en otro dispositivo.</translation>
    </message>
    <message>
        <source>Reconnecting to the host…</source>
        <translation>Reconectando con el anfitrión…</translation>
    </message>
    <message>
        <source>Reconnecting… Play on: your moves will be sent.</source>
        <translation>Reconectando… Sigue jugando: tus jugadas se enviarán.</translation>
    </message>
    <message>
        <source>Stay here. Your finish is sent as soon as the connection is back.</source>
        <translation>Quédate aquí. Tu resultado se enviará en cuanto vuelva la conexión.</translation>
    </message>
    <message>
        <source>The host cannot be reached. Keep this page open, and it comes back by itself.</source>
        <translation>No se llega al anfitrión. Deja esta página abierta y volverá sola.</translation>
    </message>
    <message>
        <source>%1’s table</source>
        <translation>Mesa de %1</translation>
    </message>
    <message>
        <source>The first to fill the grid wins. A digit that clashes is refused; other wrong digits are not pointed out.</source>
        <translation>Gana quien llena antes la cuadrícula. Un número en conflicto se rechaza; los demás errores no se señalan.</translation>
    </message>
    <message>
        <source>%1 (you)</source>
        <translation>%1 (tú)</translation>
    </message>
    <message>
        <source>Rating %1</source>
        <translation>Elo %1</translation>
    </message>
    <message>
        <source>head start %1</source>
        <translation>ventaja %1</translation>
    </message>
    <message>
        <source>Head start: %1</source>
        <translation>Ventaja: %1</translation>
    </message>
    <message>
        <source>helping hand</source>
        <translation>ayudita</translation>
    </message>
    <message>
        <source>Helping hand</source>
        <translation>Ayudita</translation>
    </message>
    <message>
        <source>Wrong digits are marked at once, and Hint shows where to look.</source>
        <translation>Los números incorrectos se marcan al instante, y Pista muestra dónde mirar.</translation>
    </message>
    <message>
        <source>Your seat</source>
        <translation>Tu asiento</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>Listo</translation>
    </message>
    <message>
        <source>Not ready</source>
        <translation>No listo</translation>
    </message>
    <message>
        <source>Away</source>
        <translation>Ausente</translation>
    </message>
    <message>
        <source>Watching</source>
        <translation>Mirando</translation>
    </message>
    <message>
        <source>Waiting for a seat</source>
        <translation>Espera asiento</translation>
    </message>
    <message>
        <source>Take a seat</source>
        <translation>Sentarse</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Salir</translation>
    </message>
    <message>
        <source>Waiting for another player</source>
        <translation>Esperando a otro jugador</translation>
    </message>
    <message>
        <source>Waiting for %1</source>
        <translation>Esperando a %1</translation>
    </message>
    <message>
        <source>Everyone else is ready</source>
        <translation>Los demás están listos</translation>
    </message>
    <message>
        <source>Waiting half a minute for %1. Then the race starts without them.</source>
        <translation>Esperando medio minuto a %1. Después, la carrera empieza igualmente.</translation>
    </message>
    <message>
        <source>The host has been asked to give you your seat back</source>
        <translation>Se ha pedido al anfitrión que te devuelva tu asiento</translation>
    </message>
    <message>
        <source>Sudoku board</source>
        <translation>Tablero de sudoku</translation>
    </message>
    <message>
        <source>Row %1, column %2: %3</source>
        <translation>Fila %1, columna %2: %3</translation>
    </message>
    <message>
        <source>%1, given</source>
        <translation>%1, dado</translation>
    </message>
    <message>
        <source>%1, entered</source>
        <translation>%1, escrito</translation>
    </message>
    <message>
        <source>notes %1</source>
        <translation>notas %1</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>vacía</translation>
    </message>
    <message>
        <source>wrong</source>
        <translation>incorrecto</translation>
    </message>
    <message>
        <source>%1, still missing: %2</source>
        <translation>%1, faltan: %2</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Borrar</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notas</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Rehacer</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Pista</translation>
    </message>
    <message>
        <source>Resign</source>
        <translation>Abandonar</translation>
    </message>
    <message>
        <source>Give up this race?</source>
        <translation>¿Abandonar esta carrera?</translation>
    </message>
    <message>
        <source>Yes, resign</source>
        <translation>Sí, abandonar</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Go!</source>
        <translation>¡Ya!</translation>
    </message>
    <message>
        <source>That digit is given, and cannot be changed.</source>
        <translation>Ese número viene dado y no se puede cambiar.</translation>
    </message>
    <message>
        <source>Refused: it clashes with row %1, column %2.</source>
        <translation>Rechazado: conflicto con la fila %1, columna %2.</translation>
    </message>
    <message>
        <source>Refused: it does not fit the cage’s sum.</source>
        <translation>Rechazado: no encaja en la suma de la jaula.</translation>
    </message>
    <message>
        <source>A digit that clashes is refused. If you are stuck, something you wrote earlier is wrong.</source>
        <translation>Un número en conflicto se rechaza. Si te atascas, algo que escribiste antes está mal.</translation>
    </message>
    <message>
        <source>You have used up the moves that one race allows.</source>
        <translation>Has agotado las jugadas que permite una carrera.</translation>
    </message>
    <message>
        <source>That digit is wrong.</source>
        <translation>Ese número es incorrecto.</translation>
    </message>
    <message>
        <source>This digit is wrong. Erase it first.</source>
        <translation>Este número es incorrecto. Bórralo primero.</translation>
    </message>
    <message>
        <source>Try this cell next.</source>
        <translation>Prueba ahora con esta casilla.</translation>
    </message>
    <message>
        <source>Still there? Tap within a minute, or you are out.</source>
        <translation>¿Sigues ahí? Toca antes de un minuto o quedarás fuera.</translation>
    </message>
    <message>
        <source>The last minute is running.</source>
        <translation>Ya corre el último minuto.</translation>
    </message>
    <message>
        <source>%1 is in the lead.</source>
        <translation>%1 va en cabeza.</translation>
    </message>
    <message>
        <source>You are in the lead.</source>
        <translation>Vas en cabeza.</translation>
    </message>
    <message>
        <source>%1 finishes %2.</source>
        <translation>%1 termina %2.</translation>
    </message>
    <message>
        <source>You are %1, in %2!</source>
        <translation>¡Terminas %1, en %2!</translation>
    </message>
    <message>
        <source>The result comes when the others are done.</source>
        <translation>El resultado llegará cuando terminen los demás.</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Progreso</translation>
    </message>
    <message>
        <source>You won!</source>
        <translation>¡Has ganado!</translation>
    </message>
    <message>
        <source>%1 won</source>
        <translation>Ha ganado %1</translation>
    </message>
    <message>
        <source>First place is shared</source>
        <translation>Empate en el primer puesto</translation>
    </message>
    <message>
        <source>Race abandoned</source>
        <translation>Carrera suspendida</translation>
    </message>
    <message>
        <source>Finished in %1</source>
        <translation>Terminó en %1</translation>
    </message>
    <message>
        <source>Ran out of time</source>
        <translation>Tiempo agotado</translation>
    </message>
    <message>
        <source>Resigned at %1</source>
        <translation>Abandonó en el %1</translation>
    </message>
    <message>
        <source>Idle, out at %1</source>
        <translation>Inactividad, fuera en el %1</translation>
    </message>
    <message>
        <source>Disqualified: too fast</source>
        <translation>Descalificación: demasiado rápido</translation>
    </message>
    <message>
        <source>%1/%2 right</source>
        <translation>%1/%2 bien</translation>
    </message>
    <message>
        <source>Your rating: %1 (%2)</source>
        <translation>Tu Elo: %1 (%2)</translation>
    </message>
    <message>
        <source>Unrated, because the race was interrupted.</source>
        <translation>No puntúa, porque la carrera se interrumpió.</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>Revancha</translation>
    </message>
    <message>
        <source>Next race</source>
        <translation>Siguiente carrera</translation>
    </message>
    <message>
        <source>New cup</source>
        <translation>Nueva copa</translation>
    </message>
    <message>
        <source>Cup race %1 of %2</source>
        <translation>Copa: carrera %1 de %2</translation>
    </message>
    <message>
        <source>The cup after race %1 of %2</source>
        <translation>La copa tras la carrera %1 de %2</translation>
    </message>
    <message>
        <source>The cup’s final standings</source>
        <translation>Clasificación final de la copa</translation>
    </message>
    <message>
        <source>Points at this table</source>
        <translation>Puntos en esta mesa</translation>
    </message>
    <message>
        <source>%1 wins the cup!</source>
        <translation>¡%1 gana la copa!</translation>
    </message>
    <message>
        <source>%1 share the cup!</source>
        <translation>¡%1 comparten la copa!</translation>
    </message>
    <message>
        <source>This race started while you were away. You are in the next one.</source>
        <translation>Esta carrera empezó mientras no estabas. Entras en la siguiente.</translation>
    </message>
    <message>
        <source>The end of the cup</source>
        <translation>Final de la copa</translation>
    </message>
    <message>
        <source>The last race</source>
        <translation>La última carrera</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>Invitado</translation>
    </message>
    <message>
        <source>Play here</source>
        <translation>Jugar aquí</translation>
    </message>
    <message>
        <source>The table evens out the head starts after each race.</source>
        <translation>La mesa iguala las ventajas tras cada carrera.</translation>
    </message>
    <message>
        <source>A head start gives extra digits. Everyone may finish, unless the host allows only one more minute. Nothing is rated.</source>
        <translation>Una ventaja da números de más. Todos pueden terminar, salvo que el anfitrión deje solo un minuto más. Nada puntúa para el Elo.</translation>
    </message>
    <message>
        <source>With equal points, the better place in the last race decides.</source>
        <translation>Con los mismos puntos, decide el mejor puesto en la última carrera.</translation>
    </message>
    <message>
        <source>You win the cup!</source>
        <translation>¡Ganas la copa!</translation>
    </message>
</context>
<context>
    <name>ninegrid::PauseCover</name>
    <message>
        <source>%1
challenges you!</source>
        <extracomment>%1 is a player&apos;s name. Keep a line break, since a name may be long.</extracomment>
        <translation>¡%1
te reta!</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>En pausa</translation>
    </message>
    <message>
        <source>The time to beat is %1.</source>
        <translation>El tiempo a batir es %1.</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Empezar</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Continuar</translation>
    </message>
</context>
<context>
    <name>ninegrid::Places</name>
    <message>
        <source>R%1C%2</source>
        <extracomment>A cell&apos;s short name: R for row, C for column.</extracomment>
        <translation>F%1C%2</translation>
    </message>
    <message>
        <source>row %1, column %2</source>
        <translation>la fila %1, columna %2</translation>
    </message>
    <message>
        <source>box %1</source>
        <extracomment>The names of rows, columns and boxes stand inside sentences, mostly after &quot;in&quot;.</extracomment>
        <translation>la caja %1</translation>
    </message>
    <message>
        <source>row %1</source>
        <translation>la fila %1</translation>
    </message>
    <message>
        <source>column %1</source>
        <translation>la columna %1</translation>
    </message>
    <message>
        <source>rows %1</source>
        <extracomment>%1 is a list of numbers, such as &quot;2 and 5&quot;.</extracomment>
        <translation>las filas %1</translation>
    </message>
    <message>
        <source>columns %1</source>
        <extracomment>%1 is a list of numbers, such as &quot;2 and 5&quot;.</extracomment>
        <translation>las columnas %1</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <extracomment>Digits, then the cells that they are in: &quot;4 and 7 in R1C2&quot;.</extracomment>
        <translation>%1 en %2</translation>
    </message>
    <message>
        <source>%1; %2</source>
        <extracomment>Joins two lists: &quot;4 in R1C2; 7 in R1C5 and R1C6&quot;.</extracomment>
        <translation>%1; %2</translation>
    </message>
    <message>
        <source>, </source>
        <extracomment>Separates the items of a list.</extracomment>
        <translation>, </translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <extracomment>%1 is a list of digits, cells or lines, and %2 its last item.</extracomment>
        <translation>%1 y %2</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation>%1 o %2</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <extracomment>Two whole sentences, one after the other.</extracomment>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>the region of %1</source>
        <extracomment>%1 is a cell&apos;s short name.</extracomment>
        <translation>la región de %1</translation>
    </message>
    <message>
        <source>the diagonal through %1</source>
        <translation>la diagonal que pasa por %1</translation>
    </message>
    <message>
        <source>the shaded area of %1</source>
        <translation>la zona sombreada de %1</translation>
    </message>
    <message>
        <source>the %1 cage at %2</source>
        <extracomment>%1 is the cage&apos;s sum, and %2 a cell&apos;s short name.</extracomment>
        <translation>la jaula de %1 en %2</translation>
    </message>
    <message>
        <source>the regions of %1</source>
        <extracomment>%1 lists cells, one of each region.</extracomment>
        <translation>las regiones de %1</translation>
    </message>
    <message>
        <source>in %1</source>
        <extracomment>Read aloud for a cell. %1 is &quot;the 12 cage at R1C3&quot;, &quot;the region of R4C1&quot; or &quot;the diagonal through R1C1&quot;.</extracomment>
        <translation>en %1</translation>
    </message>
</context>
<context>
    <name>ninegrid::PlayActions</name>
    <message>
        <source>Notes</source>
        <comment>key</comment>
        <translation>Notas</translation>
    </message>
    <message>
        <source>Write notes</source>
        <translation>Escribir notas</translation>
    </message>
    <message>
        <source>Erase</source>
        <comment>key</comment>
        <translation>Borrar</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Borrar</translation>
    </message>
    <message>
        <source>Undo</source>
        <comment>key</comment>
        <extracomment>The labels under the icons have room for about nine letters.</extracomment>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>Redo</source>
        <comment>key</comment>
        <translation>Rehacer</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Rehacer</translation>
    </message>
    <message>
        <source>Colour</source>
        <comment>key</comment>
        <translation>Color</translation>
    </message>
    <message>
        <source>Mark cells with colours</source>
        <translation>Marcar casillas con colores</translation>
    </message>
    <message>
        <source>Check</source>
        <comment>key</comment>
        <translation>Revisar</translation>
    </message>
    <message>
        <source>Check my digits</source>
        <translation>Revisar mis números</translation>
    </message>
    <message>
        <source>Hint</source>
        <comment>key</comment>
        <translation>Pista</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Pista</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausa</translation>
    </message>
    <message>
        <source>All notes</source>
        <comment>key</comment>
        <translation>Todas</translation>
    </message>
    <message>
        <source>Corner</source>
        <comment>key</comment>
        <translation>Esquina</translation>
    </message>
    <message>
        <source>Write corner marks</source>
        <translation>Escribir notas de esquina</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>Útiles</translation>
    </message>
    <message>
        <source>Live candidates</source>
        <translation>Candidatos automáticos</translation>
    </message>
    <message>
        <source>Colour single notes</source>
        <translation>Colorear notas sueltas</translation>
    </message>
    <message>
        <source>Show one digit’s notes</source>
        <translation>Mostrar las notas de un número</translation>
    </message>
    <message>
        <source>Show cells with two notes</source>
        <translation>Mostrar casillas con dos notas</translation>
    </message>
    <message>
        <source>Bookmark</source>
        <translation>Marcador</translation>
    </message>
    <message>
        <source>Return to the bookmark</source>
        <translation>Volver al marcador</translation>
    </message>
    <message>
        <source>Finish the last singles</source>
        <translation>Completar los últimos únicos</translation>
    </message>
    <message>
        <source>Fill in all candidates as notes</source>
        <translation>Anotar todos los candidatos</translation>
    </message>
    <message>
        <source>Reveal the selected cell</source>
        <translation>Revelar la casilla seleccionada</translation>
    </message>
    <message>
        <source>Give up and see the solution</source>
        <translation>Rendirse y ver la solución</translation>
    </message>
    <message>
        <source>List the steps available now</source>
        <translation>Ver los pasos posibles ahora</translation>
    </message>
    <message>
        <source>Notes and colours</source>
        <translation>Notas y colores</translation>
    </message>
</context>
<context>
    <name>ninegrid::PlayArea</name>
    <message>
        <source>%1: on</source>
        <extracomment>Read aloud. %1 is a mode, such as &quot;Write notes&quot;.</extracomment>
        <translation>%1: activado</translation>
    </message>
    <message>
        <source>%1: off</source>
        <translation>%1: desactivado</translation>
    </message>
    <message>
        <source>A bold digit is given, and stays. Select an empty cell to write in.</source>
        <translation>Un número en negrita viene dado y no cambia. Selecciona una casilla vacía para escribir.</translation>
    </message>
</context>
<context>
    <name>ninegrid::PlayTools</name>
    <message>
        <source>Live candidates are on.</source>
        <translation>Candidatos automáticos activados.</translation>
    </message>
    <message>
        <source>Live candidates are off.</source>
        <translation>Candidatos automáticos desactivados.</translation>
    </message>
    <message>
        <source>Bookmark set. R returns to it, and B removes it.</source>
        <translation>Marcador puesto. R vuelve a él y B lo quita.</translation>
    </message>
    <message>
        <source>Bookmark removed.</source>
        <translation>Marcador quitado.</translation>
    </message>
    <message>
        <source>Press the digit whose notes you want to see.</source>
        <translation>Pulsa el número cuyas notas quieres ver.</translation>
    </message>
    <message>
        <source>A digit colours its note. Press it again for the next colour.</source>
        <translation>Un número colorea su nota. Púlsalo otra vez para cambiar de color.</translation>
    </message>
    <message>
        <source>Showing only cells with two notes.</source>
        <translation>Solo se ven las casillas con dos notas.</translation>
    </message>
    <message>
        <source>Only singles are left.</source>
        <translation>Solo quedan únicos.</translation>
    </message>
    <message>
        <source>Finish</source>
        <extracomment>A button: write all the remaining digits.</extracomment>
        <translation>Terminar</translation>
    </message>
    <message numerus="yes">
        <source>Candidates were added to your own notes in %n cell(s).</source>
        <translation>
            <numerusform>Se añadieron candidatos a tus notas en %n casilla.</numerusform>
            <numerusform>Se añadieron candidatos a tus notas en %n casillas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>Showing only cells with %1 and one other note. Press another digit to see it, or close this to write again.</source>
        <translation>Solo se ven las casillas con el %1 y otra nota. Pulsa otro número para verlo, o cierra esto para volver a escribir.</translation>
    </message>
    <message>
        <source>Showing only the notes of %1. Press another digit to see it, or close this to write again.</source>
        <translation>Solo se ven las notas del %1. Pulsa otro número para verlo, o cierra esto para volver a escribir.</translation>
    </message>
</context>
<context>
    <name>ninegrid::Playback</name>
    <message>
        <source>Pause</source>
        <extracomment>Buttons that start and stop the replay.</extracomment>
        <translation>Pausa</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Reproducir</translation>
    </message>
</context>
<context>
    <name>ninegrid::Podium</name>
    <message>
        <source>%1 wins the cup!</source>
        <extracomment>%1 is a player&apos;s name, or in the second sentence a list of names.</extracomment>
        <translation>¡%1 gana la copa!</translation>
    </message>
    <message>
        <source>%1 share the cup!</source>
        <translation>¡%1 comparten la copa!</translation>
    </message>
    <message>
        <source>You win the cup!</source>
        <translation>¡Ganas la copa!</translation>
    </message>
</context>
<context>
    <name>ninegrid::PrintChoice</name>
    <message>
        <source>Symmetric givens</source>
        <translation>Números simétricos</translation>
    </message>
    <message>
        <source>Givens only</source>
        <translation>Solo los números dados</translation>
    </message>
    <message>
        <source>What to print</source>
        <translation>Qué imprimir</translation>
    </message>
    <message>
        <source>Number of puzzles</source>
        <translation>Número de sudokus</translation>
    </message>
    <message>
        <source>Variant</source>
        <translation>Variante</translation>
    </message>
    <message>
        <source>From puzzle %1 on, in the order of the list.</source>
        <extracomment>%1 is a puzzle&apos;s number in a collection.</extracomment>
        <translation>A partir del sudoku %1, en el orden de la lista.</translation>
    </message>
    <message>
        <source>The current game</source>
        <translation>La partida actual</translation>
    </message>
    <message>
        <source>New puzzles: %1</source>
        <extracomment>%1 is a level, such as Easy.</extracomment>
        <translation>Sudokus nuevos: %1</translation>
    </message>
    <message>
        <source>New puzzles: all levels</source>
        <translation>Sudokus nuevos: variados</translation>
    </message>
    <message>
        <source>The open collection</source>
        <translation>La colección abierta</translation>
    </message>
</context>
<context>
    <name>ninegrid::PrintPage</name>
    <message>
        <source>Print</source>
        <translation>Imprimir</translation>
    </message>
    <message>
        <source>Puzzles on a page</source>
        <translation>Sudokus por página</translation>
    </message>
    <message>
        <source>Paper</source>
        <extracomment>Letter is the American paper size.</extracomment>
        <translation>Papel</translation>
    </message>
    <message>
        <source>Letter</source>
        <translation>Carta</translation>
    </message>
    <message>
        <source>Add solutions</source>
        <translation>Con soluciones</translation>
    </message>
    <message>
        <source>Save PDF…</source>
        <translation>Guardar PDF…</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>Imprimir…</translation>
    </message>
    <message numerus="yes">
        <source>%n page(s)</source>
        <translation>
            <numerusform>%n página</numerusform>
            <numerusform>%n páginas</numerusform>
        </translation>
    </message>
    <message>
        <source>Printing failed. Check the printer, or save a PDF instead.</source>
        <translation>No se pudo imprimir. Revisa la impresora o guarda un PDF.</translation>
    </message>
    <message>
        <source>Sent to the printer.</source>
        <translation>Enviado a la impresora.</translation>
    </message>
    <message>
        <source>Making puzzles: %1%</source>
        <extracomment>%1 is a percentage.</extracomment>
        <translation>Creando: %1 %</translation>
    </message>
    <message>
        <source>The clock runs while the preview shows your game.</source>
        <translation>El reloj corre mientras la vista previa muestra tu partida.</translation>
    </message>
    <message>
        <source>The preview hides the digits of an unfinished game, because its clock is stopped. The print will have them.</source>
        <translation>La vista previa oculta los números de una partida sin terminar, porque su reloj está parado. Sí saldrán al imprimir.</translation>
    </message>
</context>
<context>
    <name>ninegrid::ProgressChart</name>
    <message>
        <source>Right cells over time</source>
        <translation>Casillas correctas a lo largo del tiempo</translation>
    </message>
</context>
<context>
    <name>ninegrid::ProgressPages</name>
    <message>
        <source>This puzzle is among your unfinished games. Finish or delete that game first.</source>
        <translation>Este sudoku está entre tus partidas sin terminar. Termina o elimina antes esa partida.</translation>
    </message>
    <message>
        <source>The moves of this game were not kept, so it has no review.</source>
        <translation>Las jugadas de esta partida no se guardaron, así que no tiene repaso.</translation>
    </message>
    <message>
        <source>The file with this game&apos;s moves is missing or damaged, so the game has no review.</source>
        <translation>El archivo con las jugadas de esta partida falta o está dañado, así que no tiene repaso.</translation>
    </message>
</context>
<context>
    <name>ninegrid::ProgressStrip</name>
    <message>
        <source>Progress</source>
        <translation>Progreso</translation>
    </message>
    <message>
        <source>Finished %1</source>
        <extracomment>States of a seat in the strip under the board, with room for about 18 letters. %1 is a time.</extracomment>
        <translation>Terminó en %1</translation>
    </message>
    <message>
        <source>Disqualified</source>
        <translation>Descalificación</translation>
    </message>
    <message>
        <source>Left</source>
        <extracomment>The player has left the table.</extracomment>
        <translation>Se fue</translation>
    </message>
    <message>
        <source>Resigned</source>
        <translation>Abandonó</translation>
    </message>
    <message>
        <source>Out: idle</source>
        <extracomment>The player is out of the race for giving no input.</extracomment>
        <translation>Fuera: inactividad</translation>
    </message>
    <message>
        <source>Connection lost</source>
        <translation>Conexión perdida</translation>
    </message>
</context>
<context>
    <name>ninegrid::PuzzleCommands</name>
    <message>
        <source>There is nothing to paste. Copy a puzzle or its link first.</source>
        <translation>No hay nada que pegar. Copia antes un sudoku o su enlace.</translation>
    </message>
    <message>
        <source>The grid is already full.</source>
        <translation>La cuadrícula ya está llena.</translation>
    </message>
    <message>
        <source>The link is copied.</source>
        <translation>Enlace copiado.</translation>
    </message>
    <message>
        <source>The puzzle is copied.</source>
        <translation>Sudoku copiado.</translation>
    </message>
    <message>
        <source>The ghost in the link is damaged, so the puzzle opens without it. Copy the whole link again.</source>
        <translation>El fantasma del enlace está dañado, así que el sudoku se abre sin él. Vuelve a copiar el enlace entero.</translation>
    </message>
    <message>
        <source>The ghost in the link needs a newer Ninegrid, so the puzzle opens without it.</source>
        <translation>El fantasma del enlace necesita un Ninegrid más nuevo, así que el sudoku se abre sin él.</translation>
    </message>
    <message>
        <source>The link is copied. It opens in any web browser.</source>
        <translation>Enlace copiado. Se abre en cualquier navegador.</translation>
    </message>
    <message>
        <source>The position is copied.</source>
        <translation>Posición copiada.</translation>
    </message>
</context>
<context>
    <name>ninegrid::PuzzleOpener</name>
    <message>
        <source>Open one file at a time.</source>
        <translation>Abre los archivos de uno en uno.</translation>
    </message>
    <message>
        <source>%1 was not opened. %2</source>
        <extracomment>%1 is a file&apos;s name, and %2 a sentence that says why.</extracomment>
        <translation>No se abrió %1. %2</translation>
    </message>
    <message>
        <source>Looking for puzzles…</source>
        <extracomment>%1 is a file&apos;s name.</extracomment>
        <translation>Buscando sudokus…</translation>
    </message>
    <message>
        <source>Reading %1…</source>
        <translation>Leyendo %1…</translation>
    </message>
    <message>
        <source>Nothing was opened. %1</source>
        <extracomment>%1 is a sentence that says why.</extracomment>
        <translation>No se ha abierto nada. %1</translation>
    </message>
</context>
<context>
    <name>ninegrid::PuzzleSaver</name>
    <message>
        <source>Givens only</source>
        <translation>Solo los números dados</translation>
    </message>
    <message>
        <source>Links, givens only</source>
        <translation>Enlaces, solo los números dados</translation>
    </message>
    <message>
        <source>Nothing was saved: each puzzle seems to have a rule that Ninegrid cannot read.</source>
        <translation>No se guardó nada: cada sudoku parece tener una regla que Ninegrid no sabe leer.</translation>
    </message>
    <message>
        <source>Nothing was saved: Solo cannot hold this puzzle&apos;s rules. Save it as a link instead.</source>
        <translation>No se guardó nada: el formato Solo no admite las reglas de este sudoku. Guárdalo como enlace.</translation>
    </message>
</context>
<context>
    <name>ninegrid::RaceNews</name>
    <message>
        <source>One minute to go!</source>
        <translation>¡Queda un minuto!</translation>
    </message>
    <message>
        <source>%1 finishes %2.</source>
        <translation>%1 termina %2.</translation>
    </message>
    <message>
        <source>%1 is out of the race.</source>
        <extracomment>%1 is the name of a player who has resigned, gone idle or been disqualified.</extracomment>
        <translation>%1 queda fuera de la carrera.</translation>
    </message>
    <message>
        <source>You take the lead!</source>
        <extracomment>%1 is a player&apos;s name.</extracomment>
        <translation>¡Te pones en cabeza!</translation>
    </message>
    <message>
        <source>%1 takes the lead.</source>
        <translation>%1 se pone en cabeza.</translation>
    </message>
    <message>
        <source>The host is back.</source>
        <translation>El anfitrión ha vuelto.</translation>
    </message>
    <message>
        <source>Less than a minute to go!</source>
        <translation>¡Menos de un minuto!</translation>
    </message>
    <message>
        <source>The last minute is running.</source>
        <translation>Ya corre el último minuto.</translation>
    </message>
    <message>
        <source>You finish %1.</source>
        <extracomment>In the first sentence %1 is a place such as &quot;1st&quot;. In the second it is a player&apos;s name, and %2 the place.</extracomment>
        <translation>Terminas %1.</translation>
    </message>
</context>
<context>
    <name>ninegrid::RacePage</name>
    <message>
        <source>You have used up the moves that one race allows.</source>
        <translation>Has agotado las jugadas que permite una carrera.</translation>
    </message>
    <message>
        <source>Refused: it clashes with row %1, column %2.</source>
        <translation>Rechazado: conflicto con la fila %1, columna %2.</translation>
    </message>
    <message>
        <source>Give up this race?</source>
        <translation>¿Abandonar esta carrera?</translation>
    </message>
    <message>
        <source>Yes, resign</source>
        <translation>Sí, abandonar</translation>
    </message>
    <message>
        <source>Go!</source>
        <translation>¡Ya!</translation>
    </message>
    <message>
        <source>Not ready</source>
        <translation>No listo</translation>
    </message>
    <message>
        <source>Resign</source>
        <translation>Abandonar</translation>
    </message>
    <message>
        <source>Still there? Press a key or click within a minute, or you are out.</source>
        <translation>¿Sigues ahí? Pulsa una tecla o haz clic antes de un minuto o quedarás fuera.</translation>
    </message>
    <message>
        <source>Reconnecting… Play on: your moves will be sent.</source>
        <translation>Reconectando… Sigue jugando: tus jugadas se enviarán.</translation>
    </message>
    <message>
        <source>Finish solo</source>
        <translation>Seguir a solas</translation>
    </message>
    <message>
        <source>Last minute</source>
        <extracomment>%1 is the longest that a race may last: 15:00.</extracomment>
        <translation>Último minuto</translation>
    </message>
    <message>
        <source>Limit %1</source>
        <translation>Límite %1</translation>
    </message>
    <message>
        <source>no connection</source>
        <translation>sin conexión</translation>
    </message>
    <message>
        <source>unrated</source>
        <translation>no puntúa</translation>
    </message>
    <message>
        <source>A digit that clashes is refused. If you are stuck, something you wrote earlier is wrong.</source>
        <translation>Un número en conflicto se rechaza. Si te atascas, algo que escribiste antes está mal.</translation>
    </message>
    <message numerus="yes">
        <source>%n watching</source>
        <translation>
            <numerusform>%n mira</numerusform>
            <numerusform>%n miran</numerusform>
        </translation>
    </message>
    <message>
        <source>Refused: it does not fit the cage’s sum.</source>
        <translation>Rechazado: no encaja en la suma de la jaula.</translation>
    </message>
    <message>
        <source>interrupted</source>
        <translation>interrumpida</translation>
    </message>
    <message>
        <source>The digit in %1 is wrong. Erase it first.</source>
        <extracomment>%1 is a cell: &quot;row 3, column 5&quot;.</extracomment>
        <translation>El número de %1 es incorrecto. Bórralo primero.</translation>
    </message>
    <message>
        <source>Try %1 next.</source>
        <translation>Prueba ahora en %1.</translation>
    </message>
    <message>
        <source>That digit is wrong.</source>
        <translation>Ese número es incorrecto.</translation>
    </message>
</context>
<context>
    <name>ninegrid::RaceView</name>
    <message>
        <source>Leave this table before you join another.</source>
        <translation>Sal de esta mesa antes de unirte a otra.</translation>
    </message>
    <message>
        <source>Joining %1…</source>
        <translation>Conectando con %1…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Race: %1</source>
        <translation>Carrera: %1</translation>
    </message>
    <message>
        <source>Race</source>
        <extracomment>The window&apos;s title. %1 is a level.</extracomment>
        <translation>Carrera</translation>
    </message>
    <message>
        <source>Your race is back. The clock has run on.</source>
        <translation>Tu carrera ha vuelto. El reloj ha seguido.</translation>
    </message>
    <message>
        <source>Your table is open again.</source>
        <translation>Tu mesa vuelve a estar abierta.</translation>
    </message>
</context>
<context>
    <name>ninegrid::RaceWords</name>
    <message>
        <source>%1 (you)</source>
        <extracomment>%1 is the player&apos;s own name, in a list of seats.</extracomment>
        <translation>%1 (tú)</translation>
    </message>
    <message>
        <source>Beginner</source>
        <extracomment>The four strengths of a bot, on buttons with room for about ten letters.</extracomment>
        <translation>Novato</translation>
    </message>
    <message>
        <source>Casual</source>
        <translation>Aficionado</translation>
    </message>
    <message>
        <source>Skilled</source>
        <translation>Avanzado</translation>
    </message>
    <message>
        <source>Master</source>
        <translation>Maestro</translation>
    </message>
    <message>
        <source>%1 bot</source>
        <extracomment>The name of a computer player. %1 is its strength, such as &quot;Master&quot;.</extracomment>
        <translation>Bot %1</translation>
    </message>
    <message>
        <source>1st</source>
        <extracomment>Places in a race, in at most four characters.</extracomment>
        <translation>1.º</translation>
    </message>
    <message>
        <source>2nd</source>
        <translation>2.º</translation>
    </message>
    <message>
        <source>3rd</source>
        <translation>3.º</translation>
    </message>
    <message>
        <source>4th</source>
        <translation>4.º</translation>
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
            <numerusform>%n correcta</numerusform>
            <numerusform>%n correctas</numerusform>
        </translation>
    </message>
    <message>
        <source>Ran out of time</source>
        <translation>Tiempo agotado</translation>
    </message>
    <message>
        <source>Finished in %1</source>
        <translation>Terminó en %1</translation>
    </message>
    <message>
        <source>Resigned at %1</source>
        <extracomment>%1 is a time on the race clock.</extracomment>
        <translation>Abandonó en el %1</translation>
    </message>
    <message>
        <source>Idle, out at %1</source>
        <extracomment>The player gave no input for five minutes. %1 is a time on the race clock.</extracomment>
        <translation>Inactividad, fuera en el %1</translation>
    </message>
    <message>
        <source>Disqualified: too fast</source>
        <translation>Descalificación: demasiado rápido</translation>
    </message>
    <message>
        <source>Race abandoned</source>
        <translation>Carrera suspendida</translation>
    </message>
    <message>
        <source>Nobody won</source>
        <translation>No ha ganado nadie</translation>
    </message>
    <message>
        <source>First place is shared</source>
        <translation>Empate en el primer puesto</translation>
    </message>
    <message>
        <source>You won!</source>
        <extracomment>%1 is a player&apos;s name.</extracomment>
        <translation>¡Has ganado!</translation>
    </message>
    <message>
        <source>%1 won</source>
        <translation>Ha ganado %1</translation>
    </message>
    <message>
        <source>Race records</source>
        <translation>Registros de carrera</translation>
    </message>
    <message>
        <source>%1/%2 right</source>
        <extracomment>%1 of the %2 squares that a player had to fill hold the right digit.</extracomment>
        <translation>%1/%2 bien</translation>
    </message>
    <message>
        <source>head start %1</source>
        <extracomment>%1 is a number of extra givens.</extracomment>
        <translation>ventaja %1</translation>
    </message>
    <message>
        <source>Friendly</source>
        <extracomment>A kind of table, with head starts and no rating.</extracomment>
        <translation>Amistosa</translation>
    </message>
    <message>
        <source>about %1</source>
        <extracomment>%1 is the time that a bot typically needs, such as 4:30.</extracomment>
        <translation>unos %1</translation>
    </message>
    <message>
        <source>Player</source>
        <extracomment>The name of a player who has not chosen one.</extracomment>
        <translation>Jugador</translation>
    </message>
    <message>
        <source>helping hand</source>
        <extracomment>Help for a young player: wrong digits are marked, and Hint points at a cell.</extracomment>
        <translation>ayudita</translation>
    </message>
    <message>
        <source>%1 has sat down, so everyone confirms again.</source>
        <extracomment>In these sentences %1 is a player&apos;s name.</extracomment>
        <translation>%1 se ha sentado, así que todos confirman de nuevo.</translation>
    </message>
    <message>
        <source>%1 has left, so everyone confirms again.</source>
        <translation>%1 se ha ido, así que todos confirman de nuevo.</translation>
    </message>
    <message>
        <source>%1 has a new name, so everyone confirms again.</source>
        <translation>%1 ha cambiado de nombre, así que todos confirman de nuevo.</translation>
    </message>
    <message>
        <source>%1 has another head start, so everyone confirms again.</source>
        <translation>%1 tiene otra ventaja, así que todos confirman de nuevo.</translation>
    </message>
    <message>
        <source>The helping hand has changed for %1, so everyone confirms again.</source>
        <translation>La ayudita de %1 ha cambiado, así que todos confirman de nuevo.</translation>
    </message>
    <message>
        <source>The host has changed the next race, so everyone confirms again.</source>
        <translation>El anfitrión ha cambiado la próxima carrera, así que todos confirman de nuevo.</translation>
    </message>
    <message>
        <source>The host was away for a while, so everyone confirms again.</source>
        <translation>El anfitrión se ausentó un rato, así que todos confirman de nuevo.</translation>
    </message>
    <message>
        <source>Cup race %1 of %2</source>
        <extracomment>A cup is three or five races whose points add up.</extracomment>
        <translation>Copa: carrera %1 de %2</translation>
    </message>
</context>
<context>
    <name>ninegrid::RatingChart</name>
    <message>
        <source>Course of your rating</source>
        <translation>Evolución de tu Elo</translation>
    </message>
    <message>
        <source>From %1 to %2; lowest %3, highest %4</source>
        <extracomment>All four are ratings.</extracomment>
        <translation>De %1 a %2; mínimo %3, máximo %4</translation>
    </message>
</context>
<context>
    <name>ninegrid::ReadWords</name>
    <message>
        <source>The file cannot be read: %1.</source>
        <extracomment>%1 is the system&apos;s reason, such as &quot;Permission denied&quot;.</extracomment>
        <translation>No se puede leer el archivo: %1.</translation>
    </message>
    <message>
        <source>The file is larger than %1 MiB. Split it into smaller ones.</source>
        <translation>El archivo supera los %1 MiB. Divídelo en otros más pequeños.</translation>
    </message>
    <message>
        <source>The file holds more than a million grids. Split it into smaller ones.</source>
        <translation>El archivo contiene más de un millón de cuadrículas. Divídelo en otros más pequeños.</translation>
    </message>
    <message>
        <source>This is not a text file. Save the puzzle as plain text or CSV.</source>
        <translation>No es un archivo de texto. Guarda el sudoku como texto sin formato o CSV.</translation>
    </message>
    <message>
        <source>No puzzle found. Use 81 cells on a line, nine rows of nine, or a puzzle link.</source>
        <translation>No se encontró ningún sudoku. Usa 81 casillas en una línea, nueve filas de nueve o un enlace a un sudoku.</translation>
    </message>
    <message numerus="yes">
        <source>The grid has %n cell(s), not 81.</source>
        <translation>
            <numerusform>La cuadrícula tiene %n casilla, no 81.</numerusform>
            <numerusform>La cuadrícula tiene %n casillas, no 81.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The grid has %n row(s), not 9.</source>
        <translation>
            <numerusform>La cuadrícula tiene %n fila, no 9.</numerusform>
            <numerusform>La cuadrícula tiene %n filas, no 9.</numerusform>
        </translation>
    </message>
    <message>
        <source>It is unclear which empty rows belong to the grid. Write 0 in its blank cells.</source>
        <translation>No está claro qué filas vacías son de la cuadrícula. Escribe 0 en sus casillas vacías.</translation>
    </message>
    <message>
        <source>Row %1, column %2 holds “%3”, which is neither a digit nor this grid&apos;s blank.</source>
        <translation>La fila %1, columna %2 contiene «%3», que no es un número ni el signo de casilla vacía de esta cuadrícula.</translation>
    </message>
    <message>
        <source>Row %1, column %2 holds more than one digit.</source>
        <translation>La fila %1, columna %2 contiene más de un número.</translation>
    </message>
    <message>
        <source>The saved game changes the given in row %1, column %2.</source>
        <translation>La partida guardada cambia el número dado de la fila %1, columna %2.</translation>
    </message>
    <message>
        <source>The link holds no grid. Copy the whole link again.</source>
        <translation>El enlace no contiene ninguna cuadrícula. Vuelve a copiarlo entero.</translation>
    </message>
    <message>
        <source>This is a random seed of Solo. Copy the game id from Game &gt; Specific instead.</source>
        <extracomment>Solo is a program; &quot;Specific&quot; is in its Game menu, and is not translated there.</extracomment>
        <translation>Esto es una semilla aleatoria de Solo. Copia en su lugar el identificador de partida desde Game &gt; Specific.</translation>
    </message>
    <message>
        <source>The %1 data is damaged or cut short.</source>
        <extracomment>%1 names a program, such as KSudoku.</extracomment>
        <translation>Los datos de %1 están dañados o incompletos.</translation>
    </message>
    <message>
        <source>This comes from a newer %1 than Ninegrid can read.</source>
        <extracomment>%1 names a program, such as OpenSudoku.</extracomment>
        <translation>Procede de una versión de %1 demasiado reciente para Ninegrid.</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <extracomment>%1 is the number of a line in a file, and %2 a sentence that says what is wrong there.</extracomment>
        <translation>Línea %1: %2</translation>
    </message>
    <message>
        <source>The packed form of this grid is damaged or cut short. Copy all of it again.</source>
        <translation>La forma compacta de esta cuadrícula está dañada o cortada. Vuelve a copiarla entera.</translation>
    </message>
    <message>
        <source>Reading was cancelled.</source>
        <translation>Se canceló la lectura.</translation>
    </message>
    <message>
        <source>This looks like a puzzle, but its form cannot be read. Use 81 cells on a line, or nine rows of nine.</source>
        <translation>Parece un sudoku, pero su forma no se puede leer. Usa 81 casillas en una línea, o nueve filas de nueve.</translation>
    </message>
    <message>
        <source>The file holds more than %L1 puzzles with other rules or sizes. Split it into smaller ones.</source>
        <translation>El archivo contiene más de %L1 sudokus con otras reglas o tamaños. Divídelo en otros más pequeños.</translation>
    </message>
    <message>
        <source>This puzzle has other rules (%1), so it cannot be opened.</source>
        <extracomment>%1 names a kind of Sudoku, such as Samurai, or lists its rules, such as &quot;arrows, thermometers&quot;.</extracomment>
        <translation>Este sudoku tiene otras reglas (%1), así que no se puede abrir.</translation>
    </message>
    <message>
        <source>The link holds far more data than a Sudoku needs.</source>
        <translation>El enlace contiene muchos más datos de los que necesita un sudoku.</translation>
    </message>
    <message>
        <source>A region or cage is empty, or reaches outside the grid.</source>
        <translation>Una región o jaula está vacía o se sale de la cuadrícula.</translation>
    </message>
    <message numerus="yes">
        <source>The region at row %1, column %2 has %n cell(s), and needs one for each digit.</source>
        <translation>
            <numerusform>La región de la fila %1, columna %2 tiene %n casilla y necesita una por cada número.</numerusform>
            <numerusform>La región de la fila %1, columna %2 tiene %n casillas y necesita una por cada número.</numerusform>
        </translation>
    </message>
    <message>
        <source>The regions overlap or leave a gap at row %1, column %2.</source>
        <translation>Las regiones se solapan o dejan un hueco en la fila %1, columna %2.</translation>
    </message>
    <message>
        <source>The region at row %1, column %2 is not in one piece.</source>
        <translation>La región de la fila %1, columna %2 no es de una sola pieza.</translation>
    </message>
    <message>
        <source>The puzzle has %1 extra regions and diagonals; at most %2 can be played.</source>
        <translation>El sudoku tiene %1 regiones adicionales y diagonales; se admiten como máximo %2.</translation>
    </message>
    <message>
        <source>Two cages overlap at row %1, column %2.</source>
        <translation>Dos jaulas se solapan en la fila %1, columna %2.</translation>
    </message>
    <message>
        <source>The cage at row %1, column %2 has more cells than there are digits.</source>
        <translation>La jaula de la fila %1, columna %2 tiene más casillas que números hay.</translation>
    </message>
    <message>
        <source>The cage at row %1, column %2 cannot add up to %3.</source>
        <translation>La jaula de la fila %1, columna %2 no puede sumar %3.</translation>
    </message>
    <message>
        <source>The cages add up to %1, which is not the sum of a full grid.</source>
        <translation>Las jaulas suman %1, que no es la suma de una cuadrícula llena.</translation>
    </message>
    <message>
        <source>This game was saved by a newer Ninegrid. Update Ninegrid to open it.</source>
        <translation>Esta partida se guardó con un Ninegrid más reciente. Actualiza Ninegrid para abrirla.</translation>
    </message>
    <message numerus="yes">
        <source>In this grid, row %1 has %n cell(s), not %2.</source>
        <translation>
            <numerusform>En esta cuadrícula, la fila %1 tiene %n casilla, no %2.</numerusform>
            <numerusform>En esta cuadrícula, la fila %1 tiene %n casillas, no %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>The grid is not 4 by 4, 6 by 6 or 9 by 9: it is %1 by %2.</source>
        <translation>La cuadrícula no es de 4 por 4, 6 por 6 ni 9 por 9, sino de %1 por %2.</translation>
    </message>
    <message>
        <source>Row %1, column %2 holds a digit too high for a grid of %3 by %3. If this is a piece of a larger grid, copy all of it.</source>
        <translation>La fila %1, columna %2 tiene un número demasiado alto para una cuadrícula de %3 por %3. Si es un trozo de una cuadrícula mayor, cópiala entera.</translation>
    </message>
    <message>
        <source>These are the regions of a jigsaw, without its givens. Write the givens first, and the regions after them.</source>
        <translation>Estas son las regiones de un sudoku irregular, sin sus números dados. Escribe primero los números dados y después las regiones.</translation>
    </message>
    <message numerus="yes">
        <source>The jigsaw&apos;s regions are given for %n cell(s), not %1.</source>
        <translation>
            <numerusform>Las regiones se indican para %n casilla, no para %1.</numerusform>
            <numerusform>Las regiones se indican para %n casillas, no para %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>The link names its jigsaw&apos;s regions only by a number that SudokuWiki knows. Write out the givens, and after them a region&apos;s number for each cell.</source>
        <translation>El enlace solo nombra sus regiones con un número que conoce SudokuWiki. Escribe los números dados y, después, el número de región de cada casilla.</translation>
    </message>
    <message>
        <source>This is SudokuWiki&apos;s packed code for a puzzle with further rules, which Ninegrid cannot read. Use a link that writes the puzzle out in digits.</source>
        <translation>Es el código compacto de SudokuWiki para un sudoku con más reglas, que Ninegrid no sabe leer. Usa un enlace que escriba el sudoku en cifras.</translation>
    </message>
    <message>
        <source>This is HoDoKu&apos;s own kind of file. Open it in HoDoKu, copy the puzzle there, and paste it here.</source>
        <translation>Es un archivo propio de HoDoKu. Ábrelo en HoDoKu, copia allí el sudoku y pégalo aquí.</translation>
    </message>
    <message>
        <source>This puzzle seems to have a rule that Ninegrid cannot read, such as one told only in words or a drawing. It does not fit the rules that Ninegrid can read.</source>
        <translation>Este sudoku parece tener una regla que Ninegrid no sabe leer, por ejemplo una dada solo con palabras o un dibujo. No encaja con las reglas que sí lee.</translation>
    </message>
    <message>
        <source>This puzzle seems to have a rule that Ninegrid cannot read: its setter&apos;s solution does not fit the rules that it can read.</source>
        <translation>Este sudoku parece tener una regla que Ninegrid no sabe leer: la solución de su autor no encaja con las reglas que sí lee.</translation>
    </message>
    <message>
        <source>This is a jigsaw, but this row does not have one given or blank, and one region, for each cell. Check the row, or write the regions below the givens.</source>
        <translation>Es un sudoku irregular, pero esta fila no tiene, para cada celda, un número dado o un hueco, y una región. Revisa la fila o escribe las regiones debajo de los números dados.</translation>
    </message>
    <message>
        <source>This seems to be a killer whose cages are written as a map of letters or numbers, or as lists of cells. Ninegrid cannot read that form. Use a link to the puzzle instead.</source>
        <translation>Parece un killer cuyas jaulas están escritas como un mapa de letras o números, o como listas de celdas. Ninegrid no puede leer esa forma. Usa un enlace al sudoku.</translation>
    </message>
    <message>
        <source>This puzzle seems to have a rule that Ninegrid cannot read (%1). It could be played as drawn if its link held the setter&apos;s solution.</source>
        <extracomment>%1 lists rules, such as &quot;sandwich sums, X-sums&quot;.</extracomment>
        <translation>Este sudoku parece tener una regla que Ninegrid no sabe leer (%1). Se podría jugar según el dibujo si su enlace incluyera la solución del autor.</translation>
    </message>
    <message>
        <source>The cage at row %1, column %2 has no sum, which this form needs for every cage.</source>
        <translation>La jaula de la fila %1, columna %2 no tiene suma, y este formato la exige en todas las jaulas.</translation>
    </message>
    <message>
        <source>The puzzle&apos;s drawings or texts are too large. Ninegrid shows up to %L1 drawings with %L2 points, within %3 cells of the grid, and %L4 characters of text.</source>
        <extracomment>Each placeholder is a number.</extracomment>
        <translation>Los dibujos o textos del sudoku son demasiado grandes. Ninegrid muestra hasta %L1 dibujos con %L2 puntos, a no más de %3 casillas de la cuadrícula, y %L4 caracteres de texto.</translation>
    </message>
    <message>
        <source>The puzzle has %1 clues; at most %2 can be played.</source>
        <translation>El sudoku tiene %1 restricciones; se admiten como máximo %2.</translation>
    </message>
    <message>
        <source>The clue at row %1, column %2 does not fit its rule.</source>
        <translation>La restricción de la fila %1, columna %2 no encaja con su regla.</translation>
    </message>
    <message>
        <source>The link holds no grid, only an id. Open it in a browser and share or export the puzzle from there as a full link, or ask its setter for one. For a classic puzzle, its 81 digits will do.</source>
        <translation>El enlace no contiene una cuadrícula, solo un identificador. Ábrelo en un navegador y comparte o exporta el sudoku como enlace completo, o pídeselo a su autor. Si es un sudoku clásico, bastan sus 81 números.</translation>
    </message>
    <message>
        <source>This puzzle seems to have a rule that Ninegrid cannot read, such as one told only in words or a drawing. The rules that it can read are not enough to solve it. You can still play it where it was published.</source>
        <translation>Este sudoku parece tener una regla que Ninegrid no sabe leer, por ejemplo una dada solo con palabras o un dibujo. Las reglas que sí lee no bastan para resolverlo. Puedes jugarlo donde se publicó.</translation>
    </message>
</context>
<context>
    <name>ninegrid::ReadyBar</name>
    <message>
        <source>Not ready</source>
        <translation>No listo</translation>
    </message>
    <message>
        <source>Reconnecting to the host…</source>
        <translation>Reconectando con el anfitrión…</translation>
    </message>
    <message>
        <source>Waiting for another player</source>
        <translation>Esperando a otro jugador</translation>
    </message>
    <message>
        <source>Everyone else is ready</source>
        <translation>Los demás están listos</translation>
    </message>
    <message>
        <source>Waiting for %1</source>
        <extracomment>%1 is one name or a list of names.</extracomment>
        <translation>Esperando a %1</translation>
    </message>
    <message>
        <source>Only watch</source>
        <translation>Solo mirar</translation>
    </message>
    <message>
        <source>Take a seat</source>
        <translation>Sentarse</translation>
    </message>
    <message>
        <source>You are watching</source>
        <translation>Estás mirando</translation>
    </message>
    <message>
        <source>You get the next free seat</source>
        <translation>El próximo asiento libre es tuyo</translation>
    </message>
    <message numerus="yes">
        <source>Waiting for a seat, with %n ahead of you</source>
        <translation>
            <numerusform>Esperando asiento, %n por delante</numerusform>
            <numerusform>Esperando asiento, %n por delante</numerusform>
        </translation>
    </message>
    <message>
        <source>Next race: %1</source>
        <extracomment>%1 is a level, and perhaps a variant, &quot;Friendly&quot; and the race&apos;s number in a cup.</extracomment>
        <translation>Próxima carrera: %1</translation>
    </message>
    <message>
        <source>The host has been asked to give you your seat back</source>
        <translation>Se ha pedido al anfitrión que te devuelva tu asiento</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <extracomment>%1 is a player&apos;s name, and %2 their head start and helping hand.</extracomment>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>%1 (away)</source>
        <extracomment>%1 is the name of a player who has lost their connection.</extracomment>
        <translation>%1 (ausente)</translation>
    </message>
    <message>
        <source>This race started while you were away. You are in the next one.</source>
        <translation>Esta carrera empezó mientras no estabas. Entras en la siguiente.</translation>
    </message>
    <message>
        <source>In half a minute the race starts without those who are away.</source>
        <translation>En medio minuto la carrera empieza sin los ausentes.</translation>
    </message>
    <message>
        <source>Change</source>
        <extracomment>A button beside Rematch: the host goes back to the table, to choose the level and the seats.</extracomment>
        <translation>Cambiar</translation>
    </message>
</context>
<context>
    <name>ninegrid::ReplayBoards</name>
    <message numerus="yes">
        <source>%n wrong</source>
        <extracomment>How many squares hold a wrong digit.</extracomment>
        <translation>
            <numerusform>%n incorrecta</numerusform>
            <numerusform>%n incorrectas</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ninegrid::ReplayPage</name>
    <message>
        <source>Replay</source>
        <translation>Repetición</translation>
    </message>
    <message>
        <source>Next mistake</source>
        <translation>Otro error</translation>
    </message>
    <message>
        <source>Wrong digits are marked. A yellow cell held one earlier.</source>
        <translation>Los números incorrectos están marcados. Una casilla amarilla tuvo uno antes.</translation>
    </message>
    <message>
        <source>Moment of the race</source>
        <translation>Momento de la carrera</translation>
    </message>
</context>
<context>
    <name>ninegrid::ResultPage</name>
    <message>
        <source>Replay</source>
        <translation>Repetición</translation>
    </message>
    <message>
        <source>Save record…</source>
        <translation>Guardar…</translation>
    </message>
    <message>
        <source>Finish solo</source>
        <translation>A solas</translation>
    </message>
    <message numerus="yes">
        <source>%n mistake(s)</source>
        <translation>
            <numerusform>%n error</numerusform>
            <numerusform>%n errores</numerusform>
        </translation>
    </message>
    <message>
        <source>Unrated, because nobody raced to the end.</source>
        <translation>No puntúa, porque nadie llegó hasta el final.</translation>
    </message>
    <message>
        <source>Unrated, because a hint was taken.</source>
        <translation>No puntúa, porque se pidió una pista.</translation>
    </message>
    <message>
        <source>Your rating: %1 (%2)</source>
        <extracomment>%1 is the new rating and %2 the change, such as +16.</extracomment>
        <translation>Tu Elo: %1 (%2)</translation>
    </message>
    <message>
        <source>Seed %1</source>
        <extracomment>The seed is the random number that chose the grid; %1 is its 32 hex digits.</extracomment>
        <translation>Semilla %1</translation>
    </message>
    <message>
        <source>Checked: the grid matches the seed, and the result the moves.</source>
        <translation>Comprobado: la cuadrícula corresponde a la semilla, y el resultado, a las jugadas.</translation>
    </message>
    <message>
        <source>Save the race record</source>
        <translation>Guardar el registro de la carrera</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>Guardado como %1.</translation>
    </message>
    <message>
        <source>Ghosts</source>
        <extracomment>A button. A ghost is the record of somebody&apos;s finished run, to race against.</extracomment>
        <translation>Fantasmas</translation>
    </message>
    <message>
        <source>Race against %1</source>
        <extracomment>%1 is a player&apos;s name and their time.</extracomment>
        <translation>Competir con %1</translation>
    </message>
    <message>
        <source>Copy a challenge link (%1)</source>
        <extracomment>%1 is a player&apos;s name and their time.</extracomment>
        <translation>Copiar un enlace de reto (%1)</translation>
    </message>
    <message>
        <source>The link is copied. Whoever opens it races this run.</source>
        <translation>Enlace copiado. Quien lo abra competirá con esta partida.</translation>
    </message>
    <message>
        <source>Race a run again, or challenge a friend with it</source>
        <translation>Compite con una partida, o reta con ella a un amigo</translation>
    </message>
    <message>
        <source>Seed and check</source>
        <translation>Semilla y control</translation>
    </message>
    <message>
        <source>Checking the record…</source>
        <translation>Comprobando el registro…</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Repaso</translation>
    </message>
    <message>
        <source>The table closed</source>
        <translation>La mesa se cerró</translation>
    </message>
    <message>
        <source>Right cells over time; × marks a mistake</source>
        <extracomment>The title of a chart. Keep the ×, which is the mark that the chart draws.</extracomment>
        <translation>Casillas correctas en el tiempo; × marca un error</translation>
    </message>
    <message>
        <source>The host’s computer dropped out for a while. Moves made meanwhile count from when they were made.</source>
        <translation>El ordenador del anfitrión se cayó un rato. Las jugadas de ese tiempo cuentan desde el momento en que se hicieron.</translation>
    </message>
    <message>
        <source>Unrated, because the race was interrupted.</source>
        <translation>No puntúa, porque la carrera se interrumpió.</translation>
    </message>
    <message>
        <source>interrupted</source>
        <translation>interrumpida</translation>
    </message>
    <message>
        <source>Time ran out at %1</source>
        <extracomment>%1 is a time on the race clock.</extracomment>
        <translation>Tiempo agotado en %1</translation>
    </message>
    <message>
        <source>The end of the cup</source>
        <translation>Final de la copa</translation>
    </message>
    <message>
        <source>The last race</source>
        <translation>La última carrera</translation>
    </message>
</context>
<context>
    <name>ninegrid::ReviewWords</name>
    <message>
        <source>Par %1</source>
        <extracomment>As in golf: the time that a typical player needs. Keep it very short.</extracomment>
        <translation>Par %1</translation>
    </message>
    <message>
        <source>Level with par</source>
        <translation>Justo el par</translation>
    </message>
    <message>
        <source>%1 over par</source>
        <extracomment>%1 is a length of time.</extracomment>
        <translation>%1 sobre el par</translation>
    </message>
    <message>
        <source>%1 under par</source>
        <translation>%1 bajo el par</translation>
    </message>
    <message>
        <source>These moves show nothing to work on.</source>
        <translation>Estas jugadas no muestran nada que mejorar.</translation>
    </message>
    <message>
        <source>Work on “%1”: it was the easiest step where you stalled for %2.</source>
        <extracomment>%1 is a technique and %2 a length of time.</extracomment>
        <translation>Trabaja «%1»: era lo más fácil donde te atascaste %2.</translation>
    </message>
    <message>
        <source>To get quicker, practise “%1”, the hardest step that you got past.</source>
        <extracomment>%1 is a technique.</extracomment>
        <translation>Para ir más rápido, practica «%1», el paso más difícil que superaste.</translation>
    </message>
    <message>
        <source>Difficulty %1</source>
        <extracomment>A puzzle&apos;s difficulty, such as 2.3. Keep it very short.</extracomment>
        <translation>Dificultad %1</translation>
    </message>
    <message>
        <source>Work on “%1”: it was the hardest step that you needed help with.</source>
        <extracomment>%1 is a technique.</extracomment>
        <translation>Trabaja «%1»: fue el paso más difícil en el que necesitaste ayuda.</translation>
    </message>
    <message>
        <source>Work on “%1”: it was the hardest step left when you looked at the solution.</source>
        <extracomment>%1 is a technique.</extracomment>
        <translation>Trabaja «%1»: era el paso más difícil que quedaba cuando miraste la solución.</translation>
    </message>
    <message>
        <source>Work on “%1”: it offered a sure digit when you wrote a wrong one. That mistake stood for %2.</source>
        <extracomment>%1 is a technique and %2 a length of time.</extracomment>
        <translation>Trabaja «%1»: ofrecía un número seguro cuando escribiste uno erróneo. Ese error duró %2.</translation>
    </message>
</context>
<context>
    <name>ninegrid::RuleNames</name>
    <message>
        <source>thermometers</source>
        <translation>termómetros</translation>
    </message>
    <message>
        <source>slow thermometers</source>
        <translation>termómetros lentos</translation>
    </message>
    <message>
        <source>arrows</source>
        <translation>flechas</translation>
    </message>
    <message>
        <source>double arrows</source>
        <translation>flechas dobles</translation>
    </message>
    <message>
        <source>Kropki dots</source>
        <translation>puntos Kropki</translation>
    </message>
    <message>
        <source>XV pairs</source>
        <translation>parejas XV</translation>
    </message>
    <message>
        <source>sums of two neighbours</source>
        <translation>sumas de dos vecinas</translation>
    </message>
    <message>
        <source>non-consecutive neighbours</source>
        <translation>vecinas no consecutivas</translation>
    </message>
    <message>
        <source>quadruple circles</source>
        <translation>círculos cuádruples</translation>
    </message>
    <message>
        <source>whisper lines</source>
        <translation>líneas Whispers</translation>
    </message>
    <message>
        <source>between lines</source>
        <translation>líneas Between</translation>
    </message>
    <message>
        <source>lockout lines</source>
        <translation>líneas Lockout</translation>
    </message>
    <message>
        <source>region sum lines</source>
        <translation>líneas de suma por región</translation>
    </message>
    <message>
        <source>entropic lines</source>
        <translation>líneas entrópicas</translation>
    </message>
    <message>
        <source>modular lines</source>
        <translation>líneas modulares</translation>
    </message>
    <message>
        <source>consecutive lines</source>
        <translation>líneas consecutivas</translation>
    </message>
    <message>
        <source>renban lines</source>
        <translation>líneas Renban</translation>
    </message>
    <message>
        <source>nabner lines</source>
        <translation>líneas Nabner</translation>
    </message>
    <message>
        <source>zipper lines</source>
        <translation>líneas Zipper</translation>
    </message>
    <message>
        <source>palindromes</source>
        <translation>palíndromos</translation>
    </message>
    <message>
        <source>clones</source>
        <translation>clones</translation>
    </message>
    <message>
        <source>little killer sums</source>
        <translation>sumas Little Killer</translation>
    </message>
    <message>
        <source>sandwich sums</source>
        <translation>sumas sándwich</translation>
    </message>
    <message>
        <source>X-sums</source>
        <translation>X-sums</translation>
    </message>
    <message>
        <source>skyscrapers</source>
        <translation>rascacielos</translation>
    </message>
    <message>
        <source>odd and even cells</source>
        <translation>casillas pares e impares</translation>
    </message>
    <message>
        <source>minimum and maximum cells</source>
        <translation>casillas de mínimo y máximo</translation>
    </message>
    <message>
        <source>greater-than signs</source>
        <translation>signos de mayor que</translation>
    </message>
    <message>
        <source>anti-king</source>
        <translation>antirrey</translation>
    </message>
    <message>
        <source>anti-knight</source>
        <translation>anticaballo</translation>
    </message>
    <message>
        <source>disjoint groups</source>
        <translation>grupos disjuntos</translation>
    </message>
    <message>
        <source>global entropy</source>
        <translation>entropía global</translation>
    </message>
    <message>
        <source>indexing cells</source>
        <translation>casillas de índice</translation>
    </message>
    <message>
        <source>fog of war</source>
        <translation>niebla</translation>
    </message>
    <message>
        <source>a grid without boxes</source>
        <translation>una cuadrícula sin cajas</translation>
    </message>
    <message>
        <source>repeats in rows and columns</source>
        <translation>repeticiones en filas y columnas</translation>
    </message>
    <message>
        <source>a variant told in words</source>
        <translation>una variante descrita con palabras</translation>
    </message>
    <message>
        <source>a negative constraint, where a missing dot or sign is a clue too</source>
        <translation>una restricción negativa, en la que la falta de un punto o signo también es una pista</translation>
    </message>
</context>
<context>
    <name>ninegrid::RuleWords</name>
    <message>
        <source>Each row, column and outlined region holds 1 to %1 once.</source>
        <extracomment>%1 is the highest digit.</extracomment>
        <translation>Cada fila, columna y región marcada lleva del 1 al %1 una sola vez.</translation>
    </message>
    <message>
        <source>Each row, column and box holds 1 to %1 once.</source>
        <extracomment>%1 is the highest digit.</extracomment>
        <translation>Cada fila, columna y caja lleva del 1 al %1 una sola vez.</translation>
    </message>
    <message>
        <source>Each marked diagonal also holds every digit once.</source>
        <translation>Cada diagonal marcada también lleva cada número una vez.</translation>
    </message>
    <message>
        <source>Each shaded area also holds every digit once.</source>
        <translation>Cada zona sombreada también lleva cada número una vez.</translation>
    </message>
    <message>
        <source>Pieces with the same letter belong together.</source>
        <extracomment>Of a cage or region whose cells do not all touch.</extracomment>
        <translation>Los trozos con la misma letra van juntos.</translation>
    </message>
    <message>
        <source>Ninegrid does not know all the rules of this puzzle. Its hints use only the classic ones.</source>
        <translation>Ninegrid no conoce todas las reglas de este sudoku. Sus pistas solo usan las clásicas.</translation>
    </message>
    <message>
        <source>Ninegrid does not know all the rules of this puzzle. Its hints use the classic ones and these:</source>
        <translation>Ninegrid no conoce todas las reglas de este sudoku. Sus pistas usan las clásicas y estas:</translation>
    </message>
    <message>
        <source>by %1</source>
        <extracomment>Under a puzzle&apos;s title. %1 is the name of whoever made it.</extracomment>
        <translation>de %1</translation>
    </message>
    <message>
        <source>Not every possible dot is shown.</source>
        <translation>No se muestran todos los puntos posibles.</translation>
    </message>
</context>
<context>
    <name>ninegrid::RulesDrill</name>
    <message>
        <source>Each row, column and box must hold 1 to %1 once.</source>
        <extracomment>%1 is the highest digit.</extracomment>
        <translation>Cada fila, columna y caja debe llevar del 1 al %1 una sola vez.</translation>
    </message>
    <message>
        <source>This is the solution.</source>
        <translation>Esta es la solución.</translation>
    </message>
    <message>
        <source>The grid is solved: every row, column and box holds each digit once.</source>
        <translation>La cuadrícula está resuelta: cada fila, columna y caja lleva cada número una vez.</translation>
    </message>
    <message>
        <source>Fill in the grid: select an empty cell, and press a digit to write it in.</source>
        <translation>Rellena la cuadrícula: selecciona una casilla vacía y pulsa un número para escribirlo.</translation>
    </message>
</context>
<context>
    <name>ninegrid::RulesPanel</name>
    <message>
        <source>Rules of this puzzle</source>
        <translation>Reglas de este sudoku</translation>
    </message>
</context>
<context>
    <name>ninegrid::SeatEditor</name>
    <message>
        <source>Helping hand</source>
        <translation>Ayudita</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Tu nombre</translation>
    </message>
    <message>
        <source>Wrong digits are marked at once, and Hint shows where to look.</source>
        <translation>Los números incorrectos se marcan al instante, y Pista muestra dónde mirar.</translation>
    </message>
    <message>
        <source>Head start of %1</source>
        <extracomment>%1 is a player&apos;s name.</extracomment>
        <translation>Ventaja de %1</translation>
    </message>
    <message>
        <source>Head start: none</source>
        <translation>Ventaja: ninguna</translation>
    </message>
    <message numerus="yes">
        <source>Head start: %n more digit(s) given</source>
        <translation>
            <numerusform>Ventaja: %n número dado más</numerusform>
            <numerusform>Ventaja: %n números dados más</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ninegrid::SeatList</name>
    <message>
        <source>Remove %1</source>
        <extracomment>%1 is a player&apos;s name.</extracomment>
        <translation>Quitar a %1</translation>
    </message>
    <message>
        <source>host</source>
        <extracomment>Marks the player whose table it is.</extracomment>
        <translation>anfitrión</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>Listo</translation>
    </message>
    <message>
        <source>Not ready</source>
        <translation>No listo</translation>
    </message>
    <message>
        <source>Waiting for a seat</source>
        <translation>Espera asiento</translation>
    </message>
    <message>
        <source>Watching</source>
        <translation>Mirando</translation>
    </message>
    <message>
        <source>Free seat</source>
        <translation>Asiento libre</translation>
    </message>
    <message>
        <source>Head start and help for %1</source>
        <extracomment>%1 is a player&apos;s name.</extracomment>
        <translation>Ventaja y ayuda para %1</translation>
    </message>
    <message>
        <source>Your name, head start and help</source>
        <translation>Tu nombre, ventaja y ayuda</translation>
    </message>
    <message>
        <source>Change your name</source>
        <translation>Cambiar tu nombre</translation>
    </message>
    <message>
        <source>slow connection, %1 ms</source>
        <extracomment>The time that a message takes to the host and back, in milliseconds.</extracomment>
        <translation>conexión lenta, %1 ms</translation>
    </message>
    <message>
        <source>Away</source>
        <extracomment>The player&apos;s connection is lost, and their seat is kept.</extracomment>
        <translation>Ausente</translation>
    </message>
</context>
<context>
    <name>ninegrid::SettingsPage</name>
    <message>
        <source>Settings</source>
        <translation>Ajustes</translation>
    </message>
    <message>
        <source>Leave the race table to change the language.</source>
        <translation>Sal de la mesa para cambiar el idioma.</translation>
    </message>
    <message>
        <source>Shown to the others in a race</source>
        <translation>Lo ven los demás en las carreras</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Como el sistema</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Claro</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Oscuro</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Tema</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Idioma</translation>
    </message>
    <message>
        <source>Highlight the row, column and box</source>
        <translation>Resaltar la fila, la columna y la caja</translation>
    </message>
    <message>
        <source>Highlight the same digit</source>
        <translation>Resaltar el mismo número</translation>
    </message>
    <message>
        <source>Erase notes automatically</source>
        <translation>Borrar las notas automáticamente</translation>
    </message>
    <message>
        <source>Pick a digit first, then click cells</source>
        <translation>Elegir primero el número y luego las casillas</translation>
    </message>
    <message>
        <source>Hide the clock</source>
        <translation>Ocultar el reloj</translation>
    </message>
    <message>
        <source>Pause when the window loses focus</source>
        <translation>Pausar cuando la ventana pierda el foco</translation>
    </message>
    <message>
        <source>Less motion</source>
        <translation>Reducir el movimiento</translation>
    </message>
    <message>
        <source>Show wrong digits at once (no best time)</source>
        <translation>Mostrar errores al instante (sin récord)</translation>
    </message>
    <message>
        <source>Show corner marks and expert tools</source>
        <translation>Notas de esquina y útiles de experto</translation>
    </message>
    <message>
        <source>Beep when a race table wants me</source>
        <translation>Pitar cuando una mesa me llame</translation>
    </message>
    <message>
        <source>Board</source>
        <extracomment>The labels of the switches have room for about 48 letters.</extracomment>
        <translation>Tablero</translation>
    </message>
    <message>
        <source>Digits and notes</source>
        <translation>Números y notas</translation>
    </message>
    <message>
        <source>Clock and sound</source>
        <translation>Reloj y sonido</translation>
    </message>
    <message>
        <source>High contrast, dark</source>
        <translation>Contraste alto, oscuro</translation>
    </message>
    <message>
        <source>High contrast, light</source>
        <translation>Contraste alto, claro</translation>
    </message>
    <message>
        <source>Standard</source>
        <extracomment>The colour of the player&apos;s digits, the selection and the main buttons.</extracomment>
        <translation>Estándar</translation>
    </message>
    <message>
        <source>Teal</source>
        <translation>Turquesa</translation>
    </message>
    <message>
        <source>Purple</source>
        <translation>Morado</translation>
    </message>
    <message>
        <source>Amber</source>
        <translation>Ámbar</translation>
    </message>
    <message>
        <source>Graphite</source>
        <translation>Grafito</translation>
    </message>
    <message>
        <source>Accent colour</source>
        <translation>Color de acento</translation>
    </message>
</context>
<context>
    <name>ninegrid::ShortcutsPage</name>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>Atajos de teclado</translation>
    </message>
    <message>
        <source>On the board</source>
        <translation>En el tablero</translation>
    </message>
    <message>
        <source>Move the selection</source>
        <translation>Mover la selección</translation>
    </message>
    <message>
        <source>Arrow keys</source>
        <translation>Flechas</translation>
    </message>
    <message>
        <source>Select several cells</source>
        <translation>Seleccionar varias casillas</translation>
    </message>
    <message>
        <source>Shift+arrow keys</source>
        <translation>Mayús+flechas</translation>
    </message>
    <message>
        <source>Write a digit</source>
        <translation>Escribir un número</translation>
    </message>
    <message>
        <source>Make one note</source>
        <translation>Escribir una sola nota</translation>
    </message>
    <message>
        <source>Shift+1–9 (on AZERTY, the top row without Shift)</source>
        <translation>Mayús+1–9 (en AZERTY, la fila superior sin Mayús)</translation>
    </message>
    <message>
        <source>Put the picked digit down</source>
        <translation>Colocar el número elegido</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Espacio</translation>
    </message>
    <message>
        <source>In a game</source>
        <translation>En una partida</translation>
    </message>
    <message>
        <source>Anywhere</source>
        <translation>En cualquier lugar</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Atrás</translation>
    </message>
    <message>
        <source>Select all cells</source>
        <translation>Seleccionar todas las casillas</translation>
    </message>
    <message>
        <source>Select a digit’s cells</source>
        <translation>Seleccionar las casillas de un número</translation>
    </message>
    <message>
        <source>Double-click</source>
        <translation>Doble clic</translation>
    </message>
    <message>
        <source>Make one note, on any keyboard</source>
        <translation>Una nota, en cualquier teclado</translation>
    </message>
    <message>
        <source>Make one corner mark</source>
        <translation>Escribir una nota de esquina</translation>
    </message>
    <message>
        <source>Colour cells</source>
        <translation>Colorear casillas</translation>
    </message>
    <message>
        <source>Apply a hint’s step to the notes</source>
        <translation>Aplicar a las notas el paso de una pista</translation>
    </message>
    <message>
        <source>Next mode, with the expert tools shown</source>
        <translation>Modo siguiente, con los útiles de experto</translation>
    </message>
</context>
<context>
    <name>ninegrid::Sideline</name>
    <message>
        <source>Finish solo</source>
        <translation>Seguir a solas</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Salir</translation>
    </message>
    <message>
        <source>The race is over for you</source>
        <translation>Tu carrera ha terminado</translation>
    </message>
    <message>
        <source>Returning to your seat…</source>
        <translation>Volviendo a tu asiento…</translation>
    </message>
    <message>
        <source>Your grid is full</source>
        <translation>Tu cuadrícula está llena</translation>
    </message>
    <message>
        <source>The race is unrated.</source>
        <translation>La carrera no puntúa.</translation>
    </message>
    <message>
        <source>Reconnecting to the host…</source>
        <translation>Reconectando con el anfitrión…</translation>
    </message>
    <message>
        <source>Stay here. Your finish is sent as soon as the connection is back.</source>
        <translation>Quédate aquí. Tu resultado se enviará en cuanto vuelva la conexión.</translation>
    </message>
</context>
<context>
    <name>ninegrid::Slides</name>
    <message>
        <source>The %1 in %2 is wrong. What you wrote after it may be wrong too.</source>
        <extracomment>%1 is a digit and %2 a cell: &quot;row 3, column 5&quot;.</extracomment>
        <translation>El %1 de %2 es incorrecto. Lo que escribiste después también puede serlo.</translation>
    </message>
    <message>
        <source>A wrong digit</source>
        <translation>Un número incorrecto</translation>
    </message>
    <message>
        <source>Your digits are right, but no rule that Ninegrid knows proves another. It can reveal the one in %1.</source>
        <extracomment>%1 is a cell: &quot;row 3, column 5&quot;.</extracomment>
        <translation>Tus números son correctos, pero ninguna regla que conozca Ninegrid demuestra otro. Puede revelar el de %1.</translation>
    </message>
    <message>
        <source>No rule applies</source>
        <translation>Ninguna regla sirve</translation>
    </message>
    <message>
        <source>Look at %1: only one cell is empty.</source>
        <extracomment>%1 is a row, column or box.</extracomment>
        <translation>Mira %1: solo hay una casilla vacía.</translation>
    </message>
    <message>
        <source>Look at %1: one of its missing digits fits in only one cell.</source>
        <extracomment>%1 is a row, column or box.</extracomment>
        <translation>Mira %1: uno de los números que faltan solo cabe en una casilla.</translation>
    </message>
    <message>
        <source>Look at %1: only one digit fits there.</source>
        <extracomment>%1 is a cell: &quot;row 3, column 5&quot;.</extracomment>
        <translation>Mira %1: ahí solo cabe un número.</translation>
    </message>
    <message>
        <source>Look at where the digit %1 can go in %2.</source>
        <extracomment>%2 is one or more rows, columns or boxes.</extracomment>
        <translation>Mira dónde puede ir el %1 en %2.</translation>
    </message>
    <message>
        <source>Look at which digits can go in %1.</source>
        <extracomment>%1 is a row, column or box, or a list of cells.</extracomment>
        <translation>Mira qué números pueden ir en %1.</translation>
    </message>
    <message numerus="yes">
        <source>It is the first of %n steps that prove a digit.</source>
        <extracomment>There are always at least two.</extracomment>
        <translation>
            <numerusform>Es el primero de %n pasos que demuestran un número.</numerusform>
            <numerusform>Es el primero de %n pasos que demuestran un número.</numerusform>
        </translation>
    </message>
    <message>
        <source>The digit that belongs in %1 is not among its notes.</source>
        <extracomment>%1 is a cell: &quot;row 3, column 5&quot;.</extracomment>
        <translation>El número que va en %1 no está entre sus notas.</translation>
    </message>
    <message>
        <source>A missing note</source>
        <translation>Falta una nota</translation>
    </message>
    <message>
        <source>Look at %1, and add up the cages there.</source>
        <translation>Mira %1 y suma las jaulas que hay ahí.</translation>
    </message>
    <message>
        <source>Look at %1, and at the regions that lie mostly there.</source>
        <extracomment>%1 is one or more rows or columns.</extracomment>
        <translation>Mira %1 y las regiones que están ahí en su mayor parte.</translation>
    </message>
    <message>
        <source>What do the sums leave for %1?</source>
        <extracomment>%1 is a cell: &quot;row 3, column 5&quot;.</extracomment>
        <translation>¿Qué dejan las sumas para %1?</translation>
    </message>
    <message>
        <source>Count from 1 to %2. Which digit is missing from %1?</source>
        <extracomment>%1 is a row, column or box.</extracomment>
        <translation>Cuenta del 1 al %2. ¿Qué número falta en %1?</translation>
    </message>
    <message>
        <source>link %1 of %2</source>
        <extracomment>Of a chain.</extracomment>
        <translation>eslabón %1 de %2</translation>
    </message>
    <message>
        <source>A clash</source>
        <translation>Un conflicto</translation>
    </message>
    <message>
        <source>The digit %1 is already in %2.</source>
        <extracomment>%1 is a digit, and %2 a row, column or box.</extracomment>
        <translation>El %1 ya está en %2.</translation>
    </message>
    <message>
        <source>A dead end</source>
        <translation>Un callejón sin salida</translation>
    </message>
    <message>
        <source>A guess</source>
        <translation>Una conjetura</translation>
    </message>
    <message>
        <source>The digit clashed with nothing, but nothing proved it either. Its cell could only be settled later on.</source>
        <translation>El número no chocaba con nada, pero tampoco había nada que lo demostrara. Su casilla solo podía resolverse más adelante.</translation>
    </message>
    <message>
        <source>If %1 were %2, you would reach this dead end: no digit is left for %3. Let us see how.</source>
        <extracomment>%1 and %3 are cells, and %2 is a digit.</extracomment>
        <translation>Si %1 fuera %2, llegarías a este callejón sin salida: no queda ningún número para %3. Veamos cómo.</translation>
    </message>
    <message>
        <source>If %1 were %2, you would reach this dead end: the digit %3 has no place left in %4. Let us see how.</source>
        <extracomment>%1 is a cell, %2 and %3 are digits, and %4 is a row, column or box.</extracomment>
        <translation>Si %1 fuera %2, llegarías a este callejón sin salida: al %3 no le queda sitio en %4. Veamos cómo.</translation>
    </message>
    <message numerus="yes">
        <source>This is the whole chain. Its %n links are the solid arrows, and dashed ones join them. Let us follow it link by link.</source>
        <extracomment>There are always at least two.</extracomment>
        <translation>
            <numerusform>Esta es la cadena entera. Sus %n eslabones son las flechas continuas, y las de trazos los unen. Sigámosla eslabón a eslabón.</numerusform>
            <numerusform>Esta es la cadena entera. Sus %n eslabones son las flechas continuas, y las de trazos los unen. Sigámosla eslabón a eslabón.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This is the whole chain. Its %n links are the solid arrows. Let us follow it link by link.</source>
        <extracomment>There are always at least two.</extracomment>
        <translation>
            <numerusform>Esta es la cadena entera. Sus %n eslabones son las flechas continuas. Sigámosla eslabón a eslabón.</numerusform>
            <numerusform>Esta es la cadena entera. Sus %n eslabones son las flechas continuas. Sigámosla eslabón a eslabón.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This is the whole chain. Its %n links are the dashed arrows. Let us follow it link by link.</source>
        <extracomment>There are always at least two.</extracomment>
        <translation>
            <numerusform>Esta es la cadena entera. Sus %n eslabones son las flechas de trazos. Sigámosla eslabón a eslabón.</numerusform>
            <numerusform>Esta es la cadena entera. Sus %n eslabones son las flechas de trazos. Sigámosla eslabón a eslabón.</numerusform>
        </translation>
    </message>
    <message>
        <source>Look at %1: which digits have only a few places there?</source>
        <extracomment>%1 is a row, column or box.</extracomment>
        <translation>Mira %1: ¿qué números tienen ahí pocos sitios?</translation>
    </message>
    <message>
        <source>Where in %2 can the digit %1 go?</source>
        <extracomment>%1 is a digit, and %2 a row, column or box.</extracomment>
        <translation>¿Dónde puede ir el %1 en %2?</translation>
    </message>
    <message>
        <source>Look at %1, and count from 1 to %2. Which digit is not yet in this cell’s row, column or box?</source>
        <extracomment>%1 is a cell: &quot;row 3, column 5&quot;.</extracomment>
        <translation>Mira %1 y cuenta del 1 al %2. ¿Qué número no está aún en la fila, la columna ni la caja de esta casilla?</translation>
    </message>
    <message>
        <source>Count from 1 to %2. Which digit is still possible in %1?</source>
        <translation>Cuenta del 1 al %2. ¿Qué número es aún posible en %1?</translation>
    </message>
    <message>
        <source>The digit %1 is already in %2, and the rules make these two cells differ.</source>
        <extracomment>%1 is a digit, and %2 a cell.</extracomment>
        <translation>El %1 ya está en %2, y las reglas exigen que estas dos casillas sean distintas.</translation>
    </message>
    <message>
        <source>Look at %1, and add up the clues there.</source>
        <extracomment>%1 is one or more rows, columns or boxes.</extracomment>
        <translation>Mira %1 y suma las restricciones que hay ahí.</translation>
    </message>
    <message>
        <source>Look at %1, and at which digits it allows.</source>
        <extracomment>%1 is &quot;the thermometer at R1C3&quot;, or another clue.</extracomment>
        <translation>Mira %1: ¿qué números admite?</translation>
    </message>
    <message>
        <source>Which digit does the clue leave for %1?</source>
        <extracomment>%1 is a cell: &quot;row 3, column 5&quot;.</extracomment>
        <translation>¿Qué número deja la restricción para %1?</translation>
    </message>
</context>
<context>
    <name>ninegrid::SoloPage</name>
    <message>
        <source>%1 – Solved</source>
        <translation>%1 – Resuelto</translation>
    </message>
    <message>
        <source>%1 – Paused</source>
        <translation>%1 – En pausa</translation>
    </message>
    <message>
        <source>The board is cleared. The clock runs on.</source>
        <translation>Tablero vaciado. El reloj sigue en marcha.</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>That game is gone, or open in another window.</source>
        <translation>Esa partida ya no existe o está abierta en otra ventana.</translation>
    </message>
    <message>
        <source>Your last game is kept.</source>
        <translation>Tu última partida se conserva.</translation>
    </message>
    <message>
        <source>Go back to it</source>
        <translation>Volver a ella</translation>
    </message>
    <message>
        <source>Every digit on the board is right.</source>
        <translation>Todos los números del tablero son correctos.</translation>
    </message>
    <message numerus="yes">
        <source>%n wrong digit(s), struck through.</source>
        <translation>
            <numerusform>%n número incorrecto, tachado.</numerusform>
            <numerusform>%n números incorrectos, tachados.</numerusform>
        </translation>
    </message>
    <message>
        <source>Mistakes so far: %1</source>
        <translation>Errores hasta ahora: %1</translation>
    </message>
    <message>
        <source>The grid is full, but not right yet.</source>
        <translation>La cuadrícula está llena, pero aún no está bien.</translation>
    </message>
    <message>
        <source>Your digits are right, but the notes in %1 lack its digit.</source>
        <extracomment>%1 is a cell: &quot;row 3, column 5&quot;. Other such cells are marked on the board.</extracomment>
        <translation>Tus números están bien, pero a las notas de %1 les falta el suyo.</translation>
    </message>
    <message>
        <source>Daily</source>
        <extracomment>Today&apos;s daily puzzle. Keep it very short.</extracomment>
        <translation>Diario</translation>
    </message>
    <message>
        <source>A hint would rule out a best time.</source>
        <translation>Una pista impediría un mejor tiempo.</translation>
    </message>
    <message>
        <source>That digit is given. Select the cell that you want to have revealed.</source>
        <translation>Ese número viene dado. Selecciona la casilla que quieres revelar.</translation>
    </message>
    <message>
        <source>Your %1 is right. That counts as a hint.</source>
        <extracomment>%1 is a digit.</extracomment>
        <translation>Tu %1 es correcto. Cuenta como una pista.</translation>
    </message>
    <message>
        <source>This cell holds %1. That counts as a hint.</source>
        <translation>Esta casilla lleva el %1. Cuenta como una pista.</translation>
    </message>
    <message>
        <source>Give up, and see the solution? It counts as a hint.</source>
        <translation>¿Rendirte y ver la solución? Cuenta como una pista.</translation>
    </message>
    <message>
        <source>Show the solution</source>
        <translation>Ver la solución</translation>
    </message>
    <message>
        <source>This game was too long to be put into a link.</source>
        <translation>Esta partida fue demasiado larga para caber en un enlace.</translation>
    </message>
    <message>
        <source>A link with your run is copied. Send it to %1.</source>
        <extracomment>%1 is the name of the player who sent a challenge.</extracomment>
        <translation>Se ha copiado un enlace con tu partida. Envíaselo a %1.</translation>
    </message>
</context>
<context>
    <name>ninegrid::SolutionPage</name>
    <message>
        <source>Solution</source>
        <translation>Solución</translation>
    </message>
    <message>
        <source>Steps to the solution</source>
        <translation>Pasos hasta la solución</translation>
    </message>
    <message>
        <source>Explanation</source>
        <translation>Explicación</translation>
    </message>
    <message>
        <source>The solution</source>
        <translation>La solución</translation>
    </message>
    <message>
        <source>No rule applies</source>
        <translation>Ninguna regla sirve</translation>
    </message>
    <message>
        <source>The rest takes trial and error.</source>
        <translation>El resto requiere ensayo y error.</translation>
    </message>
    <message>
        <source>The list has the steps that lead here from your right digits. Choose one to see it explained. Your game is kept as you left it.</source>
        <translation>La lista tiene los pasos que llevan hasta aquí desde tus números correctos. Elige uno para ver su explicación. Tu partida se conserva como la dejaste.</translation>
    </message>
    <message>
        <source>The dashed frames mark the cells where your digit was wrong.</source>
        <translation>Los marcos de trazos señalan las casillas donde tu número era incorrecto.</translation>
    </message>
</context>
<context>
    <name>ninegrid::SolvePlayer</name>
    <message>
        <source>Right cells; stalls are shaded, × is a mistake, dashes are par</source>
        <extracomment>The title of a chart. Keep the ×, which is the mark that the chart draws.</extracomment>
        <translation>Casillas bien; atascos sombreados, × es un error, a trazos el par</translation>
    </message>
    <message>
        <source>Right cells; stalls are shaded, × is a mistake</source>
        <translation>Casillas bien; atascos sombreados, × es un error</translation>
    </message>
    <message>
        <source>Moment of the solve</source>
        <translation>Momento de la partida</translation>
    </message>
</context>
<context>
    <name>ninegrid::SolveReviewPage</name>
    <message>
        <source>Review</source>
        <translation>Repaso</translation>
    </message>
    <message>
        <source>Unfinished after %1</source>
        <extracomment>%1 is a length of time.</extracomment>
        <translation>Sin terminar tras %1</translation>
    </message>
    <message>
        <source>The moves before %1 were not timed.</source>
        <extracomment>%1 is a time on the game&apos;s clock.</extracomment>
        <translation>Las jugadas antes de %1 no se cronometraron.</translation>
    </message>
    <message>
        <source>Practise it</source>
        <extracomment>A button under a sentence that names a technique.</extracomment>
        <translation>Practicar</translation>
    </message>
    <message>
        <source>Challenge a friend</source>
        <translation>Retar a un amigo</translation>
    </message>
    <message>
        <source>The link is copied. Whoever opens it races this run.</source>
        <translation>Enlace copiado. Quien lo abra competirá con esta partida.</translation>
    </message>
    <message numerus="yes">
        <source>with %n hint(s)</source>
        <translation>
            <numerusform>con %n pista</numerusform>
            <numerusform>con %n pistas</numerusform>
        </translation>
    </message>
    <message>
        <source>with help</source>
        <translation>con ayuda</translation>
    </message>
    <message>
        <source>solution seen</source>
        <extracomment>After the time of a solve: &quot;4:26 · solution seen&quot;.</extracomment>
        <translation>solución vista</translation>
    </message>
</context>
<context>
    <name>ninegrid::SolvedList</name>
    <message numerus="yes">
        <source>%n mistake(s)</source>
        <translation>
            <numerusform>%n error</numerusform>
            <numerusform>%n errores</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n hint(s)</source>
        <translation>
            <numerusform>%n pista</numerusform>
            <numerusform>%n pistas</numerusform>
        </translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Repaso</translation>
    </message>
</context>
<context>
    <name>ninegrid::SolvedPage</name>
    <message>
        <source>Solved games</source>
        <translation>Resueltas</translation>
    </message>
    <message>
        <source>Nothing solved yet</source>
        <translation>Aún nada resuelto</translation>
    </message>
    <message>
        <source>Finish a puzzle, and it will be here to review.</source>
        <translation>Termina un sudoku y podrás repasarlo aquí.</translation>
    </message>
</context>
<context>
    <name>ninegrid::StandingsCard</name>
    <message numerus="yes">
        <source>%n win(s)</source>
        <translation>
            <numerusform>%n victoria</numerusform>
            <numerusform>%n victorias</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n punto</numerusform>
            <numerusform>%n puntos</numerusform>
        </translation>
    </message>
    <message>
        <source>Points at this table</source>
        <translation>Puntos en esta mesa</translation>
    </message>
    <message>
        <source>The cup’s final standings</source>
        <translation>Clasificación final de la copa</translation>
    </message>
    <message>
        <source>The cup after race %1 of %2</source>
        <translation>La copa tras la carrera %1 de %2</translation>
    </message>
    <message>
        <source>With equal points, the better place in the last race decides.</source>
        <translation>Con los mismos puntos, decide el mejor puesto en la última carrera.</translation>
    </message>
</context>
<context>
    <name>ninegrid::StartPage</name>
    <message>
        <source>Race</source>
        <extracomment>The title of the page where a race is set up.</extracomment>
        <translation>Carrera</translation>
    </message>
    <message>
        <source>Host a table</source>
        <translation>Abrir una mesa</translation>
    </message>
    <message>
        <source>Race bots</source>
        <translation>Contra bots</translation>
    </message>
    <message>
        <source>Tables nearby</source>
        <translation>Mesas cercanas</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Tu nombre</translation>
    </message>
    <message>
        <source>Join by address</source>
        <translation>Unirse por dirección</translation>
    </message>
    <message>
        <source>Computer name, address or link</source>
        <translation>Nombre de equipo, dirección o enlace</translation>
    </message>
    <message>
        <source>Table code</source>
        <translation>Código de la mesa</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Unirse</translation>
    </message>
    <message>
        <source>Race history</source>
        <translation>Carreras anteriores</translation>
    </message>
    <message>
        <source>League</source>
        <extracomment>The people who have raced at this computer&apos;s tables, with their wins and cups.</extracomment>
        <translation>Liga</translation>
    </message>
    <message>
        <source>Join %1’s table</source>
        <extracomment>%1 is the host&apos;s name.</extracomment>
        <translation>Unirse a la mesa de %1</translation>
    </message>
</context>
<context>
    <name>ninegrid::StatisticsPage</name>
    <message>
        <source>Statistics</source>
        <translation>Estadísticas</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Nivel</translation>
    </message>
    <message>
        <source>Nothing solved at this level yet</source>
        <translation>Aún no has resuelto nada en este nivel</translation>
    </message>
    <message>
        <source>Finish a puzzle, and your times will appear here.</source>
        <translation>Termina un sudoku y tus tiempos aparecerán aquí.</translation>
    </message>
    <message>
        <source>Solved</source>
        <extracomment>How many puzzles were solved.</extracomment>
        <translation>Resueltos</translation>
    </message>
    <message>
        <source>Best</source>
        <extracomment>The best time.</extracomment>
        <translation>Récord</translation>
    </message>
    <message>
        <source>Median</source>
        <translation>Mediana</translation>
    </message>
    <message>
        <source>Mistakes</source>
        <translation>Errores</translation>
    </message>
    <message>
        <source>Hints</source>
        <translation>Pistas</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Mostrar</translation>
    </message>
    <message>
        <source>Times</source>
        <translation>Tiempos</translation>
    </message>
    <message>
        <source>Par</source>
        <translation>Par</translation>
    </message>
    <message>
        <source>Techniques</source>
        <translation>Técnicas</translation>
    </message>
    <message>
        <source>Solved games</source>
        <translation>Resueltas</translation>
    </message>
    <message>
        <source>Time against par</source>
        <translation>Tiempo frente al par</translation>
    </message>
    <message>
        <source>You are beating par without hints. Ready for the next level?</source>
        <translation>Bajas del par sin pistas. ¿Listo para el siguiente nivel?</translation>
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
        <translation>Pasos posibles ahora</translation>
    </message>
    <message>
        <source>Close the list</source>
        <translation>Cerrar la lista</translation>
    </message>
    <message>
        <source>Explain</source>
        <extracomment>A button: go through the chosen step in words.</extracomment>
        <translation>Explicar</translation>
    </message>
    <message numerus="yes">
        <source>%n step(s)</source>
        <translation>
            <numerusform>%n paso</numerusform>
            <numerusform>%n pasos</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ninegrid::StorageProblem</name>
    <message>
        <source>The disk is full. Your last good save is kept, and saving goes on once there is room.</source>
        <translation>El disco está lleno. Se conserva tu última copia válida y se volverá a guardar cuando haya espacio.</translation>
    </message>
    <message>
        <source>Nothing new can be saved in %1. Check that you may write to that folder.</source>
        <extracomment>%1 is a folder.</extracomment>
        <translation>No se puede guardar nada nuevo en %1. Comprueba que puedes escribir en esa carpeta.</translation>
    </message>
    <message>
        <source>%1 could not be saved, as another Ninegrid window is using it.</source>
        <translation>No se pudo guardar %1 porque lo está usando otra ventana de Ninegrid.</translation>
    </message>
    <message>
        <source>%1 has grown too large to save. Its last good save is kept.</source>
        <translation>%1 ha crecido demasiado para guardarse. Se conserva su última copia válida.</translation>
    </message>
    <message>
        <source>A saved file was damaged, so its last good copy is used. The damaged file is kept as %1.</source>
        <translation>Un archivo guardado estaba dañado, así que se usa su última copia válida. El archivo dañado se conserva como %1.</translation>
    </message>
    <message>
        <source>A saved file was damaged and has no good copy. The damaged file is kept as %1.</source>
        <translation>Un archivo guardado estaba dañado y no tiene copia válida. El archivo dañado se conserva como %1.</translation>
    </message>
    <message>
        <source>%1 cannot be read, and is left as it is.</source>
        <translation>%1 no se puede leer y se deja como está.</translation>
    </message>
    <message>
        <source>%1 comes from a newer Ninegrid, and is left as it is. Update Ninegrid to use it.</source>
        <translation>%1 procede de un Ninegrid más reciente y se deja como está. Actualiza Ninegrid para usarlo.</translation>
    </message>
</context>
<context>
    <name>ninegrid::StreakCard</name>
    <message>
        <source>Today&apos;s puzzle</source>
        <translation>Sudoku de hoy</translation>
    </message>
    <message numerus="yes">
        <source>Daily streak: %n day(s)</source>
        <translation>
            <numerusform>Racha: %n día</numerusform>
            <numerusform>Racha: %n días</numerusform>
        </translation>
    </message>
    <message>
        <source>No daily streak</source>
        <translation>Sin racha diaria</translation>
    </message>
    <message numerus="yes">
        <source>Longest: %n day(s)</source>
        <translation>
            <numerusform>La más larga: %n día</numerusform>
            <numerusform>La más larga: %n días</numerusform>
        </translation>
    </message>
    <message>
        <source>Solve today&apos;s puzzle to start one.</source>
        <translation>Resuelve el sudoku de hoy para empezar una.</translation>
    </message>
    <message>
        <source>Calendar</source>
        <translation>Calendario</translation>
    </message>
</context>
<context>
    <name>ninegrid::SudokuPadWriter</name>
    <message>
        <source>Fill every row, column and outlined region with 1 to %1.</source>
        <extracomment>%1 is the highest digit.</extracomment>
        <translation>Llena cada fila, columna y región marcada con los números del 1 al %1.</translation>
    </message>
    <message>
        <source>Fill every row, column and box with 1 to %1.</source>
        <translation>Llena cada fila, columna y caja con los números del 1 al %1.</translation>
    </message>
    <message>
        <source>Each marked diagonal holds every digit once.</source>
        <translation>Cada diagonal marcada lleva cada número una vez.</translation>
    </message>
    <message>
        <source>Each shaded area holds every digit once.</source>
        <translation>Cada zona sombreada lleva cada número una vez.</translation>
    </message>
    <message>
        <source>Cells that have the same place in their boxes differ.</source>
        <translation>Las casillas que ocupan la misma posición en sus cajas llevan números distintos.</translation>
    </message>
</context>
<context>
    <name>ninegrid::SumLine</name>
    <message>
        <source>The selected cells add up to %1.</source>
        <translation>Las casillas elegidas suman %1.</translation>
    </message>
    <message>
        <source>Cage of %1: %2</source>
        <extracomment>%1 is a cage&apos;s sum, and %2 the sets of digits that make it: &quot;1+8, 2+7, 3+6&quot;.</extracomment>
        <translation>Jaula de %1: %2</translation>
    </message>
    <message>
        <source>Cage of %1: no digits fit</source>
        <extracomment>%1 is a cage&apos;s sum.</extracomment>
        <translation>Jaula de %1: ningún número encaja</translation>
    </message>
</context>
<context>
    <name>ninegrid::TableCalls</name>
    <message>
        <source>The race starts</source>
        <translation>Empieza la carrera</translation>
    </message>
    <message>
        <source>Everyone is waiting for you</source>
        <translation>Todos te esperan</translation>
    </message>
    <message>
        <source>The result is in</source>
        <translation>Ya hay resultado</translation>
    </message>
    <message>
        <source>You have a seat</source>
        <translation>Ya tienes asiento</translation>
    </message>
    <message>
        <source>%1 has come</source>
        <extracomment>%1 is a player&apos;s name.</extracomment>
        <translation>Ha llegado %1</translation>
    </message>
    <message>
        <source>The race started without you</source>
        <translation>La carrera empezó sin ti</translation>
    </message>
</context>
<context>
    <name>ninegrid::TableChoices</name>
    <message>
        <source>Even it out</source>
        <extracomment>A switch: the table chooses everyone&apos;s head start so that all finish together.</extracomment>
        <translation>Igualar</translation>
    </message>
    <message>
        <source>Variant</source>
        <translation>Variante</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Nivel</translation>
    </message>
    <message>
        <source>Races</source>
        <extracomment>A cup is three or five races whose points add up. Each button has room for about 14 letters.</extracomment>
        <translation>Carreras</translation>
    </message>
    <message>
        <source>Single races</source>
        <translation>Sueltas</translation>
    </message>
    <message>
        <source>Cup of 3</source>
        <translation>Copa de 3</translation>
    </message>
    <message>
        <source>Cup of 5</source>
        <translation>Copa de 5</translation>
    </message>
    <message>
        <source>Sets the head starts so that all should finish together, and adjusts them after each race</source>
        <translation>Fija las ventajas para que todos terminen a la vez, y las ajusta tras cada carrera</translation>
    </message>
    <message>
        <source>Standard</source>
        <extracomment>The two kinds of table. A Friendly one has head starts and no rating.</extracomment>
        <translation>Estándar</translation>
    </message>
    <message>
        <source>Friendly</source>
        <translation>Amistosa</translation>
    </message>
    <message>
        <source>Kind of table</source>
        <translation>Tipo de mesa</translation>
    </message>
    <message>
        <source>The same grid for all. Rated.</source>
        <translation>Igual para todos. Puntúa.</translation>
    </message>
    <message>
        <source>Head starts, help and variants.</source>
        <translation>Ventajas, ayuda y variantes.</translation>
    </message>
    <message>
        <source>That ends this cup without a champion, and clears its points.</source>
        <translation>Eso termina esta copa sin campeón y borra sus puntos.</translation>
    </message>
    <message>
        <source>End the cup</source>
        <translation>Terminar la copa</translation>
    </message>
</context>
<context>
    <name>ninegrid::TableList</name>
    <message>
        <source>Looking for tables…</source>
        <translation>Buscando mesas…</translation>
    </message>
    <message>
        <source>A friend’s table appears here by itself.</source>
        <translation>La mesa de un amigo aparece aquí por sí sola.</translation>
    </message>
    <message>
        <source>Nothing yet? Use the same network as the host, not guest Wi-Fi, and allow Ninegrid in both firewalls. Or join by address.</source>
        <translation>¿Aún nada? Usa la misma red que el anfitrión, no el wifi de invitados, y permite Ninegrid en ambos cortafuegos. O únete por dirección.</translation>
    </message>
    <message>
        <source>This computer is on no network. Connect it to the host’s Wi-Fi or cable.</source>
        <translation>Este equipo no está en ninguna red. Conéctalo a la del anfitrión por wifi o por cable.</translation>
    </message>
    <message>
        <source>%1’s table</source>
        <extracomment>%1 is the host&apos;s name.</extracomment>
        <translation>Mesa de %1</translation>
    </message>
    <message>
        <source>Another version</source>
        <translation>Otra versión</translation>
    </message>
    <message>
        <source>%1 of %2 seats</source>
        <extracomment>How many seats are taken, such as &quot;2 of 4 seats&quot;.</extracomment>
        <translation>%1 de %2 asientos</translation>
    </message>
    <message>
        <source>needs a code</source>
        <translation>requiere código</translation>
    </message>
    <message>
        <source>Racing</source>
        <extracomment>A table&apos;s state: a race is under way.</extracomment>
        <translation>En carrera</translation>
    </message>
    <message>
        <source>Full</source>
        <extracomment>A table&apos;s state: no seat is free.</extracomment>
        <translation>Llena</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Unirse</translation>
    </message>
    <message>
        <source>Watch</source>
        <extracomment>What a press on a table does that is racing or full.</extracomment>
        <translation>Mirar</translation>
    </message>
</context>
<context>
    <name>ninegrid::TablePages</name>
    <message>
        <source>You are the host. Closing Ninegrid ends the race for everyone.</source>
        <translation>Eres el anfitrión. Si cierras Ninegrid, la carrera termina para todos.</translation>
    </message>
    <message>
        <source>Close anyway</source>
        <translation>Cerrar igualmente</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>Revancha</translation>
    </message>
    <message>
        <source>You are the host. Leaving closes the table for everyone.</source>
        <translation>Eres el anfitrión. Si sales, la mesa se cierra para todos.</translation>
    </message>
    <message>
        <source>Leave anyway</source>
        <translation>Salir igualmente</translation>
    </message>
    <message>
        <source>If you leave now, your place counts, but you get no replay.</source>
        <translation>Si sales ahora, tu puesto cuenta, pero no tendrás repetición.</translation>
    </message>
    <message>
        <source>Closing Ninegrid now counts as resigning.</source>
        <translation>Cerrar Ninegrid ahora cuenta como abandono.</translation>
    </message>
    <message>
        <source>You are the host. Closing Ninegrid closes the table for everyone.</source>
        <translation>Eres el anfitrión. Cerrar Ninegrid cierra la mesa para todos.</translation>
    </message>
    <message>
        <source>Leaving now counts as resigning.</source>
        <translation>Salir ahora cuenta como abandono.</translation>
    </message>
    <message>
        <source>Keep it running</source>
        <extracomment>A button: the host gives up their seat, and the guests keep the table.</extracomment>
        <translation>Dejarla abierta</translation>
    </message>
    <message>
        <source>The host has not heard of your finish yet. If you leave now, it will not count.</source>
        <translation>El anfitrión aún no sabe que has terminado. Si sales ahora, no contará.</translation>
    </message>
    <message>
        <source>Somebody has joined as %1, and asks for that seat back.</source>
        <extracomment>%1 is the name of a player who has lost their connection in this race.</extracomment>
        <translation>Alguien se ha unido como %1 y pide recuperar ese asiento.</translation>
    </message>
    <message>
        <source>Give it back</source>
        <translation>Devolverlo</translation>
    </message>
    <message>
        <source>Next race</source>
        <translation>Siguiente carrera</translation>
    </message>
    <message>
        <source>New cup</source>
        <translation>Nueva copa</translation>
    </message>
    <message>
        <source>Show the code for phones</source>
        <translation>Mostrar el código para móviles</translation>
    </message>
    <message>
        <source>League</source>
        <translation>Liga</translation>
    </message>
    <message>
        <source>The cup would end without a champion.</source>
        <translation>La copa terminaría sin campeón.</translation>
    </message>
</context>
<context>
    <name>ninegrid::TechniqueTable</name>
    <message>
        <source>The techniques that you meet will appear here, from your next game on.</source>
        <translation>Las técnicas que encuentres aparecerán aquí, desde tu próxima partida.</translation>
    </message>
    <message>
        <source>Games with this step</source>
        <extracomment>Headings of a table: a technique, and in how many games it was met without and with a hint.</extracomment>
        <translation>Partidas con este paso</translation>
    </message>
    <message>
        <source>Unaided</source>
        <translation>Sin ayuda</translation>
    </message>
    <message>
        <source>With a hint</source>
        <translation>Con pista</translation>
    </message>
</context>
<context>
    <name>ninegrid::TechniqueText</name>
    <message>
        <source>Unique rectangle, type %1</source>
        <translation>Rectángulo único, tipo %1</translation>
    </message>
    <message>
        <source>Last cell</source>
        <translation>Última casilla</translation>
    </message>
    <message>
        <source>Hidden single</source>
        <translation>Único oculto</translation>
    </message>
    <message>
        <source>Naked single</source>
        <translation>Único desnudo</translation>
    </message>
    <message>
        <source>Pointing</source>
        <translation>Candidatos apuntadores</translation>
    </message>
    <message>
        <source>Claiming</source>
        <translation>Reducción caja-línea</translation>
    </message>
    <message>
        <source>Naked pair</source>
        <translation>Par desnudo</translation>
    </message>
    <message>
        <source>Hidden pair</source>
        <translation>Par oculto</translation>
    </message>
    <message>
        <source>Naked triple</source>
        <translation>Trío desnudo</translation>
    </message>
    <message>
        <source>Hidden triple</source>
        <translation>Trío oculto</translation>
    </message>
    <message>
        <source>X-Wing</source>
        <translation>X-Wing</translation>
    </message>
    <message>
        <source>Swordfish</source>
        <translation>Pez espada</translation>
    </message>
    <message>
        <source>Skyscraper</source>
        <translation>Rascacielos</translation>
    </message>
    <message>
        <source>2-String Kite</source>
        <translation>Cometa de dos cuerdas</translation>
    </message>
    <message>
        <source>XY-Wing</source>
        <translation>XY-Wing</translation>
    </message>
    <message>
        <source>Empty Rectangle</source>
        <translation>Rectángulo vacío</translation>
    </message>
    <message>
        <source>Finned X-Wing</source>
        <translation>X-Wing con aleta</translation>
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
        <translation>Cuarteto desnudo</translation>
    </message>
    <message>
        <source>Jellyfish</source>
        <translation>Medusa</translation>
    </message>
    <message>
        <source>Hidden quad</source>
        <translation>Cuarteto oculto</translation>
    </message>
    <message>
        <source>Finned Swordfish</source>
        <translation>Pez espada con aleta</translation>
    </message>
    <message>
        <source>BUG+1</source>
        <translation>BUG+1</translation>
    </message>
    <message>
        <source>Finned Jellyfish</source>
        <translation>Medusa con aleta</translation>
    </message>
    <message>
        <source>X-Chain</source>
        <translation>Cadena X</translation>
    </message>
    <message>
        <source>XY-Chain</source>
        <translation>Cadena XY</translation>
    </message>
    <message>
        <source>Alternating chain</source>
        <translation>Cadena alternada</translation>
    </message>
    <message>
        <source>ALS-XZ</source>
        <translation>ALS-XZ</translation>
    </message>
    <message>
        <source>Forcing chain</source>
        <translation>Cadena forzada</translation>
    </message>
    <message>
        <source>Remote pair</source>
        <translation>Par remoto</translation>
    </message>
    <message>
        <source>Hidden rectangle</source>
        <translation>Rectángulo oculto</translation>
    </message>
    <message>
        <source>Simple colouring</source>
        <translation>Coloreado simple</translation>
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
        <translation>Cadena agrupada</translation>
    </message>
    <message>
        <source>Last cell of a cage</source>
        <translation>Última de la jaula</translation>
    </message>
    <message>
        <source>Rule of 45</source>
        <translation>Regla del 45</translation>
    </message>
    <message>
        <source>Cage combinations</source>
        <translation>Combinaciones de jaula</translation>
    </message>
    <message>
        <source>Digit that a cage must hold</source>
        <translation>Número obligado de jaula</translation>
    </message>
    <message>
        <source>Cage and house overlap</source>
        <translation>Solape de jaula</translation>
    </message>
    <message>
        <source>Innies and outies</source>
        <translation>Innies y outies</translation>
    </message>
    <message>
        <source>Law of leftovers</source>
        <translation>Ley de los restos</translation>
    </message>
    <message>
        <source>Digit that a clue forces</source>
        <extracomment>A clue is a thermometer, an arrow, a dot or the like, and not a given digit.</extracomment>
        <translation>Único por restricción</translation>
    </message>
    <message>
        <source>What a clue allows</source>
        <translation>Límites de restricción</translation>
    </message>
    <message>
        <source>Ways to fill a clue</source>
        <translation>Combinaciones de restricción</translation>
    </message>
    <message>
        <source>Digit that a clue must hold</source>
        <translation>Obligado en la restricción</translation>
    </message>
    <message>
        <source>Seeing every place</source>
        <translation>Ver todos los sitios</translation>
    </message>
    <message>
        <source>Looking ahead</source>
        <translation>Anticipación</translation>
    </message>
</context>
<context>
    <name>ninegrid::TimeChart</name>
    <message>
        <source>Chart of times</source>
        <translation>Gráfico de tiempos</translation>
    </message>
    <message>
        <source>The latest game first: %1</source>
        <extracomment>%1 is a list of times with their dates.</extracomment>
        <translation>Desde la partida más reciente: %1</translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <extracomment>%1 is a game&apos;s time, such as 4:07, and %2 its date.</extracomment>
        <translation>%1 el %2</translation>
    </message>
    <message>
        <source>%1 on %2, not counted for best time</source>
        <extracomment>%1 is a game&apos;s time, such as 4:07, and %2 its date.</extracomment>
        <translation>%1 el %2, no cuenta para el récord</translation>
    </message>
    <message>
        <source>Median</source>
        <translation>Mediana</translation>
    </message>
    <message>
        <source>Not counted for best time</source>
        <translation>No cuenta para el récord</translation>
    </message>
</context>
<context>
    <name>ninegrid::TrendChart</name>
    <message numerus="yes">
        <source>%1: %2 on average in the last %n game(s)</source>
        <extracomment>%1 is what is measured, such as &quot;Mistakes&quot;, and %2 its mean.</extracomment>
        <translation>
            <numerusform>%1: %2 en %n partida</numerusform>
            <numerusform>%1: %2 de media en las últimas %n partidas</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ninegrid::Words</name>
    <message>
        <source>Easy</source>
        <translation>Fácil</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Medio</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Difícil</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Experto</translation>
    </message>
    <message>
        <source>Extreme</source>
        <translation>Extremo</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>Amarillo</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Verde</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Azul</translation>
    </message>
    <message>
        <source>Violet</source>
        <translation>Violeta</translation>
    </message>
    <message>
        <source>The givens clash: two %1s in row %2.</source>
        <translation>Números dados en conflicto: el %1 se repite en la fila %2.</translation>
    </message>
    <message>
        <source>The givens clash: two %1s in column %2.</source>
        <translation>Números dados en conflicto: el %1 se repite en la columna %2.</translation>
    </message>
    <message>
        <source>The givens clash: two %1s in box %2.</source>
        <translation>Números dados en conflicto: el %1 se repite en la caja %2.</translation>
    </message>
    <message numerus="yes">
        <source>The grid has %n clue(s); no puzzle has fewer than 17.</source>
        <translation>
            <numerusform>La cuadrícula tiene %n número dado; ningún sudoku tiene menos de 17.</numerusform>
            <numerusform>La cuadrícula tiene %n números dados; ningún sudoku tiene menos de 17.</numerusform>
        </translation>
    </message>
    <message>
        <source>The grid has no solution.</source>
        <translation>La cuadrícula no tiene solución.</translation>
    </message>
    <message>
        <source>The grid has more than one solution.</source>
        <translation>La cuadrícula tiene más de una solución.</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Clásico</translation>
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
        <translation>Irregular</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <extracomment>A variant and a level, as in &quot;Killer · Hard&quot;.</extracomment>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>The givens clash: two %1s in region %2.</source>
        <translation>Números dados en conflicto: el %1 se repite en la región %2.</translation>
    </message>
    <message>
        <source>The givens clash: two %1s on diagonal %2.</source>
        <translation>Números dados en conflicto: el %1 se repite en la diagonal %2.</translation>
    </message>
    <message>
        <source>The givens clash: two %1s in shaded area %2.</source>
        <translation>Números dados en conflicto: el %1 se repite en la zona sombreada %2.</translation>
    </message>
    <message>
        <source>The givens clash: two %1s in cage %2.</source>
        <translation>Números dados en conflicto: el %1 se repite en la jaula %2.</translation>
    </message>
    <message>
        <source>The puzzle is too hard to check: whether it has exactly one solution could not be settled in a few seconds.</source>
        <translation>El sudoku es demasiado difícil de comprobar: unos segundos no bastaron para saber si tiene una única solución.</translation>
    </message>
    <message>
        <source>Thermo</source>
        <extracomment>Three kinds of Sudoku: with thermometers, with arrows, and with black and white dots.</extracomment>
        <translation>Termo</translation>
    </message>
    <message>
        <source>Arrow</source>
        <translation>Flechas</translation>
    </message>
    <message>
        <source>Dots</source>
        <translation>Puntos</translation>
    </message>
    <message>
        <source>As drawn</source>
        <extracomment>In place of a level, for a puzzle that is played as its setter drew it.</extracomment>
        <translation>Según el dibujo</translation>
    </message>
    <message>
        <source>Special rules · %1</source>
        <translation>Reglas especiales · %1</translation>
    </message>
</context>
</TS>
