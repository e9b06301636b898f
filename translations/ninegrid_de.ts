<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
<context>
    <name>QCocoaMenuItem</name>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Einsetzen</translation>
    </message>
</context>
<context>
    <name>ninegrid::AboutPage</name>
    <message>
        <source>About Ninegrid</source>
        <translation>Über Ninegrid</translation>
    </message>
    <message>
        <source>Your games are kept in %1.</source>
        <translation>Deine Spiele liegen in %1.</translation>
    </message>
    <message>
        <source>Sudoku, alone or racing friends</source>
        <translation>Sudoku, allein oder im Rennen gegen Freunde</translation>
    </message>
    <message>
        <source>Free software under the MIT licence. It uses Qt %1 under the LGPL.</source>
        <translation>Freie Software unter der MIT-Lizenz. Sie verwendet Qt %1 unter der LGPL.</translation>
    </message>
</context>
<context>
    <name>ninegrid::AccessibleCell</name>
    <message>
        <source>%1, given</source>
        <translation>%1, vorgegeben</translation>
    </message>
    <message>
        <source>%1, entered</source>
        <translation>%1, eingetragen</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>leer</translation>
    </message>
    <message>
        <source>notes %1</source>
        <translation>Notizen %1</translation>
    </message>
    <message>
        <source>clash</source>
        <translation>Konflikt</translation>
    </message>
    <message>
        <source>wrong</source>
        <translation>falsch</translation>
    </message>
    <message>
        <source>Row %1, column %2: %3</source>
        <extracomment>Read aloud for a cell. %3 is a list such as &quot;7, entered, clash&quot;.</extracomment>
        <translation>Zeile %1, Spalte %2: %3</translation>
    </message>
    <message>
        <source>corner marks %1</source>
        <translation>Ecknotizen %1</translation>
    </message>
    <message>
        <source>after the bookmark</source>
        <translation>nach dem Lesezeichen</translation>
    </message>
    <message>
        <source>picked out</source>
        <extracomment>The cell is one of those that &quot;Show one digit&quot; or &quot;Show cells with two notes&quot; picks out.</extracomment>
        <translation>hervorgehoben</translation>
    </message>
    <message>
        <source>its digit is not noted</source>
        <translation>die richtige Ziffer ist nicht notiert</translation>
    </message>
    <message>
        <source>Its cage is %1.</source>
        <extracomment>Read aloud. %1 is a list of cells: &quot;R1C3, R1C4 and R2C3&quot;.</extracomment>
        <translation>Der Käfig umfasst %1.</translation>
    </message>
    <message>
        <source>It clashes with row %1, column %2.</source>
        <translation>Konflikt mit Zeile %1, Spalte %2.</translation>
    </message>
    <message>
        <source>The cells of %1 are %2.</source>
        <extracomment>Read aloud. %1 is a clue, &quot;the thermometer at R1C3&quot;, and %2 lists its cells in their order.</extracomment>
        <translation>Diese Felder umfasst %1: %2.</translation>
    </message>
</context>
<context>
    <name>ninegrid::AtomicFile</name>
    <message>
        <source>%1 could not be saved: the disk is full.</source>
        <translation>%1 wurde nicht gespeichert: Der Datenträger ist voll.</translation>
    </message>
    <message>
        <source>%1 could not be saved: its folder does not exist.</source>
        <translation>%1 wurde nicht gespeichert: Der Ordner existiert nicht.</translation>
    </message>
    <message>
        <source>%1 could not be saved: writing there is not allowed.</source>
        <translation>%1 wurde nicht gespeichert: Dort fehlt das Schreibrecht.</translation>
    </message>
</context>
<context>
    <name>ninegrid::BoardWidget</name>
    <message>
        <source>Sudoku board</source>
        <translation>Sudoku-Brett</translation>
    </message>
</context>
<context>
    <name>ninegrid::Booklet</name>
    <message>
        <source>Solution %1</source>
        <extracomment>Captions on paper; %1 is the puzzle&apos;s number.</extracomment>
        <translation>Lösung %1</translation>
    </message>
    <message>
        <source>Puzzle %1</source>
        <translation>Rätsel %1</translation>
    </message>
    <message>
        <source>Solution: %1</source>
        <extracomment>A caption on paper; %1 is the puzzle&apos;s name.</extracomment>
        <translation>Lösung: %1</translation>
    </message>
</context>
<context>
    <name>ninegrid::CalendarPage</name>
    <message>
        <source>Daily puzzles</source>
        <translation>Tagesrätsel</translation>
    </message>
    <message>
        <source>Next month</source>
        <translation>Nächster Monat</translation>
    </message>
    <message>
        <source>Previous month</source>
        <translation>Voriger Monat</translation>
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
        <translation>%1 ist eine %2.</translation>
    </message>
    <message>
        <source>%1 can only be %2.</source>
        <extracomment>%1 is a cell, and %2 lists digits: &quot;3 or 5&quot;.</extracomment>
        <translation>%1 kann nur %2 sein.</translation>
    </message>
    <message>
        <source>With the digits that are written, that can only be %1 = %2.</source>
        <extracomment>%1 is a sum, such as &quot;2+6&quot;, and %2 its total.</extracomment>
        <translation>Mit den eingetragenen Ziffern kann das nur %1 = %2 sein.</translation>
    </message>
    <message>
        <source>%1 with %2</source>
        <extracomment>Two digits that go together: &quot;2 with 4&quot;.</extracomment>
        <translation>%1 mit %2</translation>
    </message>
    <message>
        <source>Their candidates allow only %1.</source>
        <extracomment>%1 lists pairs: &quot;2 with 4 or 4 with 8&quot;.</extracomment>
        <translation>Ihre Kandidaten erlauben nur %1.</translation>
    </message>
    <message>
        <source>With %1 in one of them, no digit would do for the other.</source>
        <extracomment>%1 lists digits: &quot;5, 7 or 9&quot;.</extracomment>
        <translation>Mit %1 in einem der Felder würde keine Ziffer ins andere passen.</translation>
    </message>
    <message>
        <source>Neither cell can be %1, so neither can be %2.</source>
        <extracomment>%1 and %2 list digits: &quot;3 or 5&quot;.</extracomment>
        <translation>Keines der beiden Felder kann %1 sein, also auch keines %2.</translation>
    </message>
    <message>
        <source>With %1 in %2, no digit would do for %3.</source>
        <extracomment>%1 lists digits: &quot;5, 7 or 9&quot;. %2 and %3 are cells.</extracomment>
        <translation>Mit %1 in %2 würde keine Ziffer in %3 passen.</translation>
    </message>
    <message>
        <source>%1 cannot be %2, so %3 cannot be %4.</source>
        <extracomment>%1 and %3 are cells. %2 and %4 list digits: &quot;3 or 5&quot;.</extracomment>
        <translation>%1 kann nicht %2 sein, also kann %3 nicht %4 sein.</translation>
    </message>
    <message numerus="yes">
        <source>%1 has %n cell(s) after it, so it is at most %2.</source>
        <extracomment>%1 is a cell, and %2 a digit.</extracomment>
        <translation>
            <numerusform>Nach %1 kommt noch %n Feld, also ist %1 höchstens %2.</numerusform>
            <numerusform>Nach %1 kommen noch %n Felder, also ist %1 höchstens %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 has %n cell(s) before it, so it is at least %2.</source>
        <translation>
            <numerusform>Vor %1 liegt %n Feld, also ist %1 mindestens %2.</numerusform>
            <numerusform>Vor %1 liegen %n Felder, also ist %1 mindestens %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is at most %2.</source>
        <extracomment>%1 is a cell, and %2 a digit.</extracomment>
        <translation>%1 ist höchstens %2.</translation>
    </message>
    <message>
        <source>%1 is at least %2.</source>
        <translation>%1 ist mindestens %2.</translation>
    </message>
    <message numerus="yes">
        <source>%1 lies %n cell(s) before it, so it is at most %2.</source>
        <extracomment>%1 is a cell, and %2 a digit. &quot;It&quot; is the cell of the sentence before.</extracomment>
        <translation>
            <numerusform>%1 liegt %n Feld davor, ist also höchstens %2.</numerusform>
            <numerusform>%1 liegt %n Felder davor, ist also höchstens %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 lies %n cell(s) after it, so it is at least %2.</source>
        <extracomment>%1 is a cell, and %2 a digit. &quot;It&quot; is the cell of the sentence before.</extracomment>
        <translation>
            <numerusform>%1 liegt %n Feld dahinter, ist also mindestens %2.</numerusform>
            <numerusform>%1 liegt %n Felder dahinter, ist also mindestens %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>Its cells have too few digits left for that.</source>
        <translation>Dafür bleiben seinen Feldern zu wenige Ziffern.</translation>
    </message>
    <message>
        <source>The rest follows in the same way.</source>
        <translation>Der Rest folgt auf dieselbe Weise.</translation>
    </message>
    <message>
        <source>They make at least %1.</source>
        <extracomment>&quot;They&quot; are the digits on an arrow, and %1 is a number.</extracomment>
        <translation>Sie ergeben mindestens %1.</translation>
    </message>
    <message>
        <source>They make at most %1.</source>
        <translation>Sie ergeben höchstens %1.</translation>
    </message>
    <message>
        <source>With %1 in %2 they would make at least %3, and they may not make more than %4.</source>
        <extracomment>%1 is a digit, %2 a cell, and %3 and %4 are numbers.</extracomment>
        <translation>Mit einer %1 in %2 ergäben sie mindestens %3, sie dürfen aber nicht mehr als %4 ergeben.</translation>
    </message>
    <message>
        <source>With %1 in %2 they would make at most %3, and they may not make less than %4.</source>
        <extracomment>%1 is a digit, %2 a cell, and %3 and %4 are numbers.</extracomment>
        <translation>Mit einer %1 in %2 ergäben sie höchstens %3, sie dürfen aber nicht weniger als %4 ergeben.</translation>
    </message>
    <message>
        <source>No choice of their candidates makes %1.</source>
        <extracomment>&quot;They&quot; are the digits on an arrow, and %1 is a digit.</extracomment>
        <translation>Keine Auswahl aus den Kandidaten auf dem Pfeil ergibt %1.</translation>
    </message>
    <message>
        <source>With %1 in %2, the remaining %4 could not be made in %3.</source>
        <extracomment>%1 is a digit, %2 a cell, %3 one or more other cells and %4 a number.</extracomment>
        <translation>Mit einer %1 in %2 ließe sich der Rest von %4 in %3 nicht bilden.</translation>
    </message>
    <message>
        <source>With %1 in %2, no choice of the other cells’ candidates makes the sum come out.</source>
        <extracomment>%1 is a digit, and %2 a cell.</extracomment>
        <translation>Mit einer %1 in %2 geht die Summe mit keiner Auswahl aus den Kandidaten der anderen Felder auf.</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <extracomment>A run of digits: &quot;2 to 5&quot;.</extracomment>
        <translation>%1 bis %2</translation>
    </message>
    <message>
        <source>Its cells can only make %1.</source>
        <extracomment>%1 lists runs: &quot;1 to 4 or 2 to 5&quot;.</extracomment>
        <translation>In ihre Felder passen nur die Ziffern %1.</translation>
    </message>
    <message>
        <source>With %1 in %2, the other cells could not hold the rest.</source>
        <extracomment>%1 is a digit, and %2 a cell.</extracomment>
        <translation>Mit einer %1 in %2 könnten die anderen Felder den Rest nicht aufnehmen.</translation>
    </message>
    <message>
        <source>No circle is lower than %1 or higher than %2, so the line lies strictly between these.</source>
        <extracomment>%1 and %2 are digits.</extracomment>
        <translation>Kein Kreis ist kleiner als %1 oder größer als %2, also sind auf der Linie nur die Ziffern dazwischen möglich.</translation>
    </message>
    <message>
        <source>They leave no room for another digit in %1.</source>
        <extracomment>&quot;They&quot; are the digits that a circle lists, and %1 is one or more cells.</extracomment>
        <translation>Diese Ziffern lassen in %1 keinen Platz für eine andere.</translation>
    </message>
    <message>
        <source>Of those cells, only %2 can take the %1.</source>
        <extracomment>%1 is a digit, and %2 one or more cells.</extracomment>
        <translation>Unter diesen Feldern passt die %1 nur in %2.</translation>
    </message>
    <message>
        <source>With the candidates that are left, that needs the digit %1 in %2.</source>
        <extracomment>%1 is a digit, and %2 lists cells.</extracomment>
        <translation>Mit den verbleibenden Kandidaten braucht es dafür die Ziffer %1 in %2.</translation>
    </message>
    <message>
        <source>Without the digit %1 in %2 they would make at least %3, and they may not make more than %4.</source>
        <extracomment>%1 is a digit, %2 lists cells, %3 is a sum such as &quot;2+3+4 = 9&quot;, and %4 a number.</extracomment>
        <translation>Ohne die Ziffer %1 in %2 ergäben sie mindestens %3, sie dürfen aber nicht mehr als %4 ergeben.</translation>
    </message>
    <message>
        <source>Without the digit %1 in %2 they would make at most %3, and they may not make less than %4.</source>
        <extracomment>%1 is a digit, %2 lists cells, %3 is a sum such as &quot;2+3+4 = 9&quot;, and %4 a number.</extracomment>
        <translation>Ohne die Ziffer %1 in %2 ergäben sie höchstens %3, sie dürfen aber nicht weniger als %4 ergeben.</translation>
    </message>
    <message>
        <source>With %1 in %2, the line’s digits could not all lie between the circles.</source>
        <extracomment>%1 lists digits: &quot;3 or 5&quot;. %2 is a cell.</extracomment>
        <translation>Mit %1 in %2 könnten nicht alle Ziffern der Linie zwischen den Kreisen liegen.</translation>
    </message>
</context>
<context>
    <name>ninegrid::ClueWords</name>
    <message>
        <source>The digits in a dashed cage differ, and add up to its sum.</source>
        <translation>Die Ziffern in einem gestrichelten Käfig sind verschieden und ergeben seine Summe.</translation>
    </message>
    <message>
        <source>the %3 cage at %1</source>
        <extracomment>Here and in the other clues&apos; words, %1 and %2 are cells, and %3 is a number or lists digits.</extracomment>
        <translation>Käfig %3 ab %1</translation>
    </message>
    <message>
        <source>The digits in the cage at %1 differ, and add up to %3.</source>
        <translation>Die Ziffern im Käfig ab %1 sind verschieden und ergeben %3.</translation>
    </message>
    <message>
        <source>The digits in a dashed cage without a sum differ.</source>
        <translation>Die Ziffern in einem gestrichelten Käfig ohne Summe sind verschieden.</translation>
    </message>
    <message>
        <source>the cage at %1</source>
        <translation>der Käfig ab %1</translation>
    </message>
    <message>
        <source>The digits in the cage at %1 differ.</source>
        <translation>Die Ziffern im Käfig ab %1 sind verschieden.</translation>
    </message>
    <message>
        <source>Digits rise along a thermometer, from its bulb.</source>
        <translation>Auf einem Thermometer steigen die Ziffern von der Kugel aus an.</translation>
    </message>
    <message>
        <source>the thermometer at %1</source>
        <translation>das Thermometer ab %1</translation>
    </message>
    <message>
        <source>Digits rise along the thermometer from its bulb at %1.</source>
        <translation>Auf dem Thermometer steigen die Ziffern von der Kugel in %1 aus an.</translation>
    </message>
    <message>
        <source>The digits on an arrow add up to the number in its oval, read from the left or from the top.</source>
        <translation>Die Ziffern auf einem Pfeil ergeben zusammen die Zahl in seinem Oval, von links oder von oben gelesen.</translation>
    </message>
    <message>
        <source>the arrow from %1</source>
        <translation>der Pfeil ab %1</translation>
    </message>
    <message>
        <source>The digits on the arrow add up to the number in the oval at %1.</source>
        <translation>Die Ziffern auf dem Pfeil ergeben zusammen die Zahl im Oval bei %1.</translation>
    </message>
    <message>
        <source>The digits on an arrow add up to the digit in its circle.</source>
        <translation>Die Ziffern auf einem Pfeil ergeben zusammen die Ziffer in seinem Kreis.</translation>
    </message>
    <message>
        <source>The digits on the arrow add up to the circle at %1.</source>
        <translation>Die Ziffern auf dem Pfeil ergeben zusammen die Ziffer im Kreis in %1.</translation>
    </message>
    <message>
        <source>The digits in a small circle all stand in the four cells around it.</source>
        <translation>Die Ziffern in einem kleinen Kreis stehen alle in den vier Feldern um ihn herum.</translation>
    </message>
    <message>
        <source>the circle with %3 at %1</source>
        <translation>der Kreis mit %3 bei %1</translation>
    </message>
    <message>
        <source>The four cells around the circle at %1 must hold %3.</source>
        <translation>Die vier Felder um den Kreis bei %1 müssen %3 enthalten.</translation>
    </message>
    <message>
        <source>The digits on a line between two circles are higher than one circle and lower than the other.</source>
        <translation>Die Ziffern auf einer Linie zwischen zwei Kreisen sind größer als die im einen Kreis und kleiner als die im anderen.</translation>
    </message>
    <message>
        <source>the line from %1 to %2</source>
        <translation>die Linie von %1 bis %2</translation>
    </message>
    <message>
        <source>The digits on the line from %1 to %2 lie between those in its two circles.</source>
        <translation>Die Ziffern auf der Linie von %1 bis %2 liegen zwischen denen in ihren beiden Kreisen.</translation>
    </message>
    <message>
        <source>A number outside the grid is the sum of the diagonal that it points along. Digits may repeat there.</source>
        <translation>Eine Zahl außerhalb des Gitters ist die Summe der Diagonale, auf die sie zeigt. Ziffern dürfen sich dort wiederholen.</translation>
    </message>
    <message>
        <source>the %3 diagonal from %1</source>
        <translation>die Diagonale mit Summe %3 ab %1</translation>
    </message>
    <message>
        <source>The diagonal from %1 adds up to %3.</source>
        <translation>Die Ziffern der Diagonale ab %1 ergeben %3.</translation>
    </message>
    <message>
        <source>A broad purple line holds consecutive digits, in any order.</source>
        <translation>Eine breite violette Linie enthält aufeinanderfolgende Ziffern in beliebiger Reihenfolge.</translation>
    </message>
    <message>
        <source>the purple line at %1</source>
        <translation>die violette Linie ab %1</translation>
    </message>
    <message>
        <source>The purple line at %1 holds consecutive digits, in any order.</source>
        <translation>Die violette Linie ab %1 enthält aufeinanderfolgende Ziffern in beliebiger Reihenfolge.</translation>
    </message>
    <message>
        <source>Digits across a white dot with a number differ by that number.</source>
        <translation>Die Ziffern an einem weißen Punkt mit Zahl unterscheiden sich um diese Zahl.</translation>
    </message>
    <message>
        <source>the white dot with a %3 between %1 and %2</source>
        <translation>der weiße Punkt mit einer %3 zwischen %1 und %2</translation>
    </message>
    <message>
        <source>Across their white dot, %1 and %2 differ by %3.</source>
        <translation>Zwischen %1 und %2 liegt ein weißer Punkt, also unterscheiden sie sich um %3.</translation>
    </message>
    <message>
        <source>Digits across a white dot differ by 1.</source>
        <translation>Die Ziffern an einem weißen Punkt unterscheiden sich um 1.</translation>
    </message>
    <message>
        <source>the white dot between %1 and %2</source>
        <translation>der weiße Punkt zwischen %1 und %2</translation>
    </message>
    <message>
        <source>Across a black dot with a number, one digit is that many times the other.</source>
        <translation>An einem schwarzen Punkt mit Zahl ist eine Ziffer gleich der anderen mal dieser Zahl.</translation>
    </message>
    <message>
        <source>the black dot with a %3 between %1 and %2</source>
        <translation>der schwarze Punkt mit einer %3 zwischen %1 und %2</translation>
    </message>
    <message>
        <source>Across their black dot, one of %1 and %2 is %3 times the other.</source>
        <translation>Zwischen %1 und %2 liegt ein schwarzer Punkt, also ist eine ihrer Ziffern das %3-Fache der anderen.</translation>
    </message>
    <message>
        <source>Across a black dot, one digit is twice the other.</source>
        <translation>An einem schwarzen Punkt ist eine Ziffer das Doppelte der anderen.</translation>
    </message>
    <message>
        <source>the black dot between %1 and %2</source>
        <translation>der schwarze Punkt zwischen %1 und %2</translation>
    </message>
    <message>
        <source>Across their black dot, one of %1 and %2 is twice the other.</source>
        <translation>Zwischen %1 und %2 liegt ein schwarzer Punkt, also ist eine ihrer Ziffern das Doppelte der anderen.</translation>
    </message>
    <message>
        <source>Digits across an X add up to 10, and across a V to 5.</source>
        <translation>Die Ziffern an einem X ergeben zusammen 10, die an einem V 5.</translation>
    </message>
    <message>
        <source>the sum of %3 between %1 and %2</source>
        <translation>die Summe %3 zwischen %1 und %2</translation>
    </message>
    <message>
        <source>The letter between %1 and %2 makes them add up to %3.</source>
        <translation>Der Buchstabe zwischen %1 und %2 verlangt, dass sie zusammen %3 ergeben.</translation>
    </message>
    <message>
        <source>Neighbours on a thin green line differ by at least %3.</source>
        <translation>Nachbarn auf einer dünnen grünen Linie unterscheiden sich um mindestens %3.</translation>
    </message>
    <message>
        <source>the green line at %1</source>
        <translation>die grüne Linie ab %1</translation>
    </message>
    <message>
        <source>As neighbours on a green line, %1 and %2 differ by at least %3.</source>
        <translation>Als Nachbarn auf einer grünen Linie unterscheiden sich %1 und %2 um mindestens %3.</translation>
    </message>
    <message>
        <source>A grey line with a stripe reads the same from both ends.</source>
        <translation>Eine graue Linie mit einem Streifen liest sich von beiden Enden gleich.</translation>
    </message>
    <message>
        <source>the grey line from %1 to %2</source>
        <translation>die graue Linie von %1 bis %2</translation>
    </message>
    <message>
        <source>The grey line reads the same from both ends, so %1 and %2 are equal.</source>
        <translation>Die graue Linie liest sich von beiden Enden gleich, also haben %1 und %2 dieselbe Ziffer.</translation>
    </message>
    <message>
        <source>Two shaded areas with the same letter hold the same digits in the same places.</source>
        <translation>Zwei getönte Flächen mit demselben Buchstaben sind Klone: Sie enthalten dieselben Ziffern an denselben Stellen.</translation>
    </message>
    <message>
        <source>the twin areas at %1</source>
        <translation>das Klonpaar ab %1</translation>
    </message>
    <message>
        <source>%1 and %2 have the same place in twin areas, so they are equal.</source>
        <translation>%1 und %2 liegen in zwei Klonen an derselben Stelle, haben also dieselbe Ziffer.</translation>
    </message>
    <message>
        <source>A cell with a grey disc holds an odd digit.</source>
        <translation>Ein Feld mit einer grauen Scheibe enthält eine ungerade Ziffer.</translation>
    </message>
    <message>
        <source>the grey disc in %1</source>
        <translation>die graue Scheibe in %1</translation>
    </message>
    <message>
        <source>%1 has a grey disc, so it is odd.</source>
        <translation>%1 hat eine graue Scheibe, also ist die Ziffer dort ungerade.</translation>
    </message>
    <message>
        <source>A cell with a grey square holds an even digit.</source>
        <translation>Ein Feld mit einem grauen Quadrat enthält eine gerade Ziffer.</translation>
    </message>
    <message>
        <source>the grey square in %1</source>
        <translation>das graue Quadrat in %1</translation>
    </message>
    <message>
        <source>%1 has a grey square, so it is even.</source>
        <translation>%1 hat ein graues Quadrat, also ist die Ziffer dort gerade.</translation>
    </message>
    <message>
        <source>A cell with small digits on a grey tab holds one of them.</source>
        <translation>Ein Feld mit kleinen Ziffern auf einem grauen Schildchen enthält eine davon.</translation>
    </message>
    <message>
        <source>the small digits %3 in %1</source>
        <translation>das Schildchen mit %3 in %1</translation>
    </message>
    <message>
        <source>%1 holds one of its small printed digits, which are %3.</source>
        <translation>%1 enthält eine der kleinen Ziffern auf seinem Schildchen: %3.</translation>
    </message>
    <message>
        <source>A cell with marks that point inwards is lower than each neighbour without them.</source>
        <translation>Ein Feld mit Spitzen nach innen hat eine kleinere Ziffer als jeder Nachbar ohne solche Spitzen.</translation>
    </message>
    <message>
        <source>the lowest cell at %1</source>
        <translation>das Minimum-Feld %1</translation>
    </message>
    <message>
        <source>%1 is marked as lower than its neighbour %2.</source>
        <translation>%1 ist laut Markierung kleiner als sein Nachbar %2.</translation>
    </message>
    <message>
        <source>A cell with marks that point outwards is higher than each neighbour without them.</source>
        <translation>Ein Feld mit Spitzen nach außen hat eine größere Ziffer als jeder Nachbar ohne solche Spitzen.</translation>
    </message>
    <message>
        <source>the highest cell at %1</source>
        <translation>das Maximum-Feld %1</translation>
    </message>
    <message>
        <source>%1 is marked as higher than its neighbour %2.</source>
        <translation>%1 ist laut Markierung größer als sein Nachbar %2.</translation>
    </message>
    <message>
        <source>Cells that touch at a corner differ.</source>
        <translation>Felder, die sich an einer Ecke berühren, haben verschiedene Ziffern.</translation>
    </message>
    <message>
        <source>%1 and %2 touch at a corner, so they differ.</source>
        <translation>%1 und %2 berühren sich an einer Ecke, sind also verschieden.</translation>
    </message>
    <message>
        <source>Cells a chess knight’s move apart differ.</source>
        <translation>Felder, die wie im Schach einen Springerzug auseinanderliegen, haben verschiedene Ziffern.</translation>
    </message>
    <message>
        <source>%1 and %2 are a knight’s move apart, so they differ.</source>
        <translation>%1 und %2 liegen einen Springerzug auseinander, sind also verschieden.</translation>
    </message>
    <message>
        <source>Neighbours with no dot between them never differ by %3.</source>
        <translation>Nachbarn ohne Punkt dazwischen unterscheiden sich nie um %3.</translation>
    </message>
    <message>
        <source>%1 and %2 are neighbours with no dot, so they do not differ by %3.</source>
        <translation>%1 und %2 sind Nachbarn ohne Punkt, unterscheiden sich also nicht um %3.</translation>
    </message>
    <message>
        <source>Of neighbours with no dot between them, one is never %3 times the other.</source>
        <translation>Bei Nachbarn ohne Punkt dazwischen ist nie eine Ziffer das %3-Fache der anderen.</translation>
    </message>
    <message>
        <source>%1 and %2 are neighbours with no dot, so neither is %3 times the other.</source>
        <translation>%1 und %2 sind Nachbarn ohne Punkt, also ist keine ihrer Ziffern das %3-Fache der anderen.</translation>
    </message>
    <message>
        <source>Neighbours with no X or V between them never add up to 5 or 10.</source>
        <translation>Nachbarn ohne X oder V dazwischen ergeben zusammen nie 5 oder 10.</translation>
    </message>
    <message>
        <source>%1 and %2 are neighbours with no X or V, so they do not add up to 5 or 10.</source>
        <translation>%1 und %2 sind Nachbarn ohne X oder V, ergeben also zusammen weder 5 noch 10.</translation>
    </message>
    <message>
        <source>%1 differ because of %2.</source>
        <extracomment>%1 is two cells, and %2 a clue: &quot;the thermometer at R1C3&quot;.</extracomment>
        <translation>%1 sind verschieden, weil %2 es verlangt.</translation>
    </message>
    <message>
        <source>twin of %1</source>
        <extracomment>Read aloud for a cell. %1 is another cell.</extracomment>
        <translation>Klon von %1</translation>
    </message>
    <message>
        <source>cell %1 of %2 of %3</source>
        <extracomment>Read aloud for a cell. %1 and %2 are numbers, and %3 is a clue: &quot;the thermometer at R1C3&quot;.</extracomment>
        <translation>%3, Feld %1 von %2</translation>
    </message>
</context>
<context>
    <name>ninegrid::CollectionModel</name>
    <message>
        <source>Solved</source>
        <extracomment>The state of one puzzle in a list.</extracomment>
        <translation>Gelöst</translation>
    </message>
    <message>
        <source>Started</source>
        <extracomment>The state of one puzzle in a list.</extracomment>
        <translation>Begonnen</translation>
    </message>
    <message>
        <source>Difficulty %1</source>
        <extracomment>%1 is a puzzle&apos;s difficulty, such as 4.2.</extracomment>
        <translation>Schwierigkeit %1</translation>
    </message>
    <message>
        <source>Par %2 · Difficulty %1</source>
        <extracomment>%1 is a puzzle&apos;s difficulty, such as 4.2, and %2 the time that a typical player needs.</extracomment>
        <translation>Richtzeit %2 · Schwierigkeit %1</translation>
    </message>
</context>
<context>
    <name>ninegrid::CollectionPage</name>
    <message>
        <source>Play</source>
        <translation>Spielen</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Rätsel</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>Speichern unter&#xa0;…</translation>
    </message>
    <message>
        <source>%1 What could not be read was left out.</source>
        <extracomment>%1 is a sentence, such as &quot;Saved as a.sdm.&quot;</extracomment>
        <translation>%1 Unlesbares wurde weggelassen.</translation>
    </message>
    <message>
        <source>Puzzle %1</source>
        <translation>Rätsel %1</translation>
    </message>
    <message numerus="yes">
        <source>%n given(s)</source>
        <translation>
            <numerusform>%n Vorgabe</numerusform>
            <numerusform>%n Vorgaben</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln puzzle(s)</source>
        <translation>
            <numerusform>%Ln Rätsel</numerusform>
            <numerusform>%Ln Rätsel</numerusform>
        </translation>
    </message>
    <message>
        <source>%1% graded</source>
        <extracomment>%1 is a percentage of the puzzles.</extracomment>
        <translation>%1&#xa0;% eingestuft</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>Reihenfolge</translation>
    </message>
    <message>
        <source>As in the file</source>
        <extracomment>Orders of a list of puzzles. Par is the time that a typical player needs.</extracomment>
        <translation>Wie in der Datei</translation>
    </message>
    <message>
        <source>By par time</source>
        <translation>Nach Richtzeit</translation>
    </message>
    <message numerus="yes">
        <source>%Ln cannot be played here</source>
        <extracomment>How many of a file&apos;s puzzles are faulty or have rules that Ninegrid does not play.</extracomment>
        <translation>
            <numerusform>%Ln ist hier nicht spielbar</numerusform>
            <numerusform>%Ln sind hier nicht spielbar</numerusform>
        </translation>
    </message>
    <message>
        <source>By difficulty</source>
        <translation>Nach Schwierigkeit</translation>
    </message>
</context>
<context>
    <name>ninegrid::Compliments</name>
    <message numerus="yes">
        <source>Within %n second(s) of the winner</source>
        <extracomment>Kind words about one player of a race, with room for about 45 letters.</extracomment>
        <translation>
            <numerusform>Nur %n Sekunde hinter dem Sieg</numerusform>
            <numerusform>Nur %n Sekunden hinter dem Sieg</numerusform>
        </translation>
    </message>
    <message>
        <source>In the lead for %1</source>
        <extracomment>%1 is a length of time, such as 1:20.</extracomment>
        <translation>%1 lang in Führung</translation>
    </message>
    <message>
        <source>Not one wrong digit</source>
        <translation>Keine einzige falsche Ziffer</translation>
    </message>
    <message>
        <source>First off the mark</source>
        <translation>Am schnellsten gestartet</translation>
    </message>
    <message>
        <source>Found and mended every slip</source>
        <translation>Jeden Fehler gefunden und behoben</translation>
    </message>
    <message numerus="yes">
        <source>%n right in a row</source>
        <translation>
            <numerusform>%n Treffer in Folge</numerusform>
            <numerusform>%n Treffer in Folge</numerusform>
        </translation>
    </message>
    <message>
        <source>Saw it through to the end</source>
        <translation>Bis zum Ende durchgehalten</translation>
    </message>
    <message numerus="yes">
        <source>Cracked %n cell(s)</source>
        <translation>
            <numerusform>%n Feld geknackt</numerusform>
            <numerusform>%n Felder geknackt</numerusform>
        </translation>
    </message>
    <message>
        <source>Took up the challenge</source>
        <translation>Hat die Herausforderung angenommen</translation>
    </message>
</context>
<context>
    <name>ninegrid::CoursePage</name>
    <message>
        <source>Previous step</source>
        <translation>Voriger Schritt</translation>
    </message>
    <message>
        <source>Next step</source>
        <translation>Nächster Schritt</translation>
    </message>
    <message>
        <source>Course</source>
        <translation>Kurs</translation>
    </message>
    <message>
        <source>Done</source>
        <extracomment>Said of a lesson.</extracomment>
        <translation>Geschafft</translation>
    </message>
    <message>
        <source>Practise</source>
        <extracomment>Buttons. The second is for a lesson that is done.</extracomment>
        <translation>Üben</translation>
    </message>
    <message>
        <source>Try it yourself</source>
        <translation>Selbst versuchen</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Lektion</translation>
    </message>
    <message>
        <source>Explanation</source>
        <translation>Erklärung</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <extracomment>Counts the pages of a lesson, or its solved exercises.</extracomment>
        <translation>%1 von %2</translation>
    </message>
</context>
<context>
    <name>ninegrid::DayButton</name>
    <message>
        <source>Solved in %1</source>
        <translation>Gelöst in %1</translation>
    </message>
</context>
<context>
    <name>ninegrid::DraftMenus</name>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Zeichnen</translation>
    </message>
    <message>
        <source>Choose the size of the grid</source>
        <translation>Größe des Gitters wählen</translation>
    </message>
    <message>
        <source>Choose what to enter: digits, cages, regions, lines or dots</source>
        <translation>Wählen, was du eingibst: Ziffern, Käfige, Regionen, Linien oder Punkte</translation>
    </message>
    <message>
        <source>Digits</source>
        <extracomment>The labels under the icons have room for about nine letters. Draw opens the menu of cages and lines.</extracomment>
        <translation>Ziffern</translation>
    </message>
    <message>
        <source>Draw</source>
        <comment>key</comment>
        <translation>Zeichnen</translation>
    </message>
    <message>
        <source>Killer cages</source>
        <translation>Killer-Käfige</translation>
    </message>
    <message>
        <source>Cages</source>
        <comment>key</comment>
        <translation>Käfige</translation>
    </message>
    <message>
        <source>Jigsaw regions</source>
        <translation>Chaos-Regionen</translation>
    </message>
    <message>
        <source>Regions</source>
        <comment>key</comment>
        <translation>Regionen</translation>
    </message>
    <message>
        <source>Thermometers</source>
        <translation>Thermometer</translation>
    </message>
    <message>
        <source>Thermo</source>
        <comment>key</comment>
        <translation>Thermo</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>Pfeile</translation>
    </message>
    <message>
        <source>Arrows</source>
        <comment>key</comment>
        <translation>Pfeile</translation>
    </message>
    <message>
        <source>White and black dots</source>
        <translation>Weiße und schwarze Punkte</translation>
    </message>
    <message>
        <source>Dots</source>
        <comment>key</comment>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>Both diagonals</source>
        <translation>Beide Diagonalen</translation>
    </message>
</context>
<context>
    <name>ninegrid::DrawingWords</name>
    <message>
        <source>%1 with “%2”</source>
        <extracomment>Read aloud. %1 is &quot;a drawn circle&quot; or the like, and %2 is what the setter wrote in it.</extracomment>
        <translation>%1 mit „%2“</translation>
    </message>
    <message>
        <source>a drawn line</source>
        <extracomment>This and the next five are read aloud for a cell, and name what the puzzle&apos;s setter drew there.</extracomment>
        <translation>eine gezeichnete Linie</translation>
    </message>
    <message>
        <source>a drawn arrow</source>
        <translation>ein gezeichneter Pfeil</translation>
    </message>
    <message>
        <source>a drawn circle</source>
        <translation>ein gezeichneter Kreis</translation>
    </message>
    <message>
        <source>a drawn rectangle</source>
        <translation>ein gezeichnetes Rechteck</translation>
    </message>
    <message>
        <source>a drawn cage</source>
        <translation>ein gezeichneter Käfig</translation>
    </message>
    <message>
        <source>a coloured background</source>
        <translation>ein farbiger Hintergrund</translation>
    </message>
    <message>
        <source>the text “%1”</source>
        <extracomment>Read aloud for a cell. %1 is what the puzzle&apos;s setter wrote there.</extracomment>
        <translation>der Text „%1“</translation>
    </message>
    <message>
        <source>%1 to the left of the grid</source>
        <extracomment>Read aloud for a cell. Here and in the next three, %1 is a drawing: &quot;the text “12”&quot;.</extracomment>
        <translation>%1 links vom Gitter</translation>
    </message>
    <message>
        <source>%1 to the right of the grid</source>
        <translation>%1 rechts vom Gitter</translation>
    </message>
    <message>
        <source>%1 above the grid</source>
        <translation>%1 über dem Gitter</translation>
    </message>
    <message>
        <source>%1 below the grid</source>
        <translation>%1 unter dem Gitter</translation>
    </message>
    <message>
        <source>%1 shared with %2</source>
        <extracomment>Read aloud for a cell. %1 is a drawing on its border, and %2 lists the other cells that it touches.</extracomment>
        <translation>%1 an der Grenze zu %2</translation>
    </message>
</context>
<context>
    <name>ninegrid::EnterPage</name>
    <message>
        <source>Play</source>
        <translation>Spielen</translation>
    </message>
    <message>
        <source>Enter a puzzle</source>
        <translation>Rätsel eingeben</translation>
    </message>
    <message>
        <source>Clear the grid</source>
        <translation>Gitter leeren</translation>
    </message>
    <message numerus="yes">
        <source>%n given(s)</source>
        <translation>
            <numerusform>%n Vorgabe</numerusform>
            <numerusform>%n Vorgaben</numerusform>
        </translation>
    </message>
    <message>
        <source>One solution. Level: %1.</source>
        <extracomment>%1 is a level, such as Easy.</extracomment>
        <translation>Genau eine Lösung. Stufe: %1.</translation>
    </message>
    <message>
        <source>Insert</source>
        <extracomment>The labels under the icons have room for about nine letters.</extracomment>
        <translation>Einfügen</translation>
    </message>
    <message>
        <source>Insert a blank, and move the rest on</source>
        <translation>Ein leeres Feld einfügen und den Rest weiterschieben</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Remove this cell, and move the rest back</source>
        <translation>Dieses Feld entfernen und den Rest nachrücken lassen</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Leeren</translation>
    </message>
    <message>
        <source>There is no room for another blank: a digit would fall off the end.</source>
        <translation>Für ein weiteres leeres Feld ist kein Platz: Am Ende fiele eine Ziffer heraus.</translation>
    </message>
    <message>
        <source>Type the digits row by row.</source>
        <translation>Tippe die Ziffern Zeile für Zeile ein.</translation>
    </message>
    <message numerus="yes">
        <source>%n clue(s) so far</source>
        <translation>
            <numerusform>Bisher %n Vorgabe</numerusform>
            <numerusform>Bisher %n Vorgaben</numerusform>
        </translation>
    </message>
    <message>
        <source>Space or 0 is a blank, and Enter starts the next row.</source>
        <extracomment>Space, Enter, Shift and Delete are keys, here and in the next sentences.</extracomment>
        <translation>Leertaste oder 0 lässt ein Feld leer, Eingabe beginnt die nächste Zeile.</translation>
    </message>
    <message>
        <source>Missed a blank? Insert puts it in.</source>
        <translation>Leeres Feld vergessen? „Einfügen“ ergänzt es.</translation>
    </message>
    <message numerus="yes">
        <source>This cage has %n cell(s). Type its sum.</source>
        <translation>
            <numerusform>Dieser Käfig hat %n Feld. Tippe die Summe ein.</numerusform>
            <numerusform>Dieser Käfig hat %n Felder. Tippe die Summe ein.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This line has %n cell(s) so far.</source>
        <translation>
            <numerusform>Diese Linie hat bisher %n Feld.</numerusform>
            <numerusform>Diese Linie hat bisher %n Felder.</numerusform>
        </translation>
    </message>
    <message>
        <source>Draw the first region.</source>
        <translation>Zeichne die erste Region.</translation>
    </message>
    <message>
        <source>If one sum is wrong, it is at %1. Select its cage and type the sum again.</source>
        <extracomment>%1 lists cells: &quot;R1C3 or R5C2&quot;.</extracomment>
        <translation>Ist nur eine Summe falsch, dann bei %1. Wähle den Käfig und tippe sie neu ein.</translation>
    </message>
    <message>
        <source>Checking for one solution…</source>
        <translation>Prüfe auf eindeutige Lösung&#xa0;…</translation>
    </message>
    <message>
        <source>The regions are complete.</source>
        <translation>Die Regionen sind vollständig.</translation>
    </message>
    <message>
        <source>To type the givens, choose Digits or press D.</source>
        <translation>Für die Vorgaben wähle „Ziffern“ oder drücke D.</translation>
    </message>
    <message>
        <source>Draw the first clue.</source>
        <translation>Zeichne die erste Bedingung.</translation>
    </message>
    <message>
        <source>For a variant, choose Draw.</source>
        <extracomment>Draw is the label of a button.</extracomment>
        <translation>Für eine Variante wähle „Zeichnen“.</translation>
    </message>
    <message numerus="yes">
        <source>%n clue(s) so far, and more than one solution.</source>
        <translation>
            <numerusform>Bisher %n Angabe und mehrere Lösungen.</numerusform>
            <numerusform>Bisher %n Angaben und mehrere Lösungen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Compare the latest clues with the original. Undo takes them back.</source>
        <translation>Vergleiche die letzten Bedingungen mit dem Original. „Zurück“ entfernt sie.</translation>
    </message>
    <message>
        <source>The givens clash: %1 stands in %2.</source>
        <extracomment>%1 is a digit, and %2 lists cells: &quot;R1C3 and R2C4&quot;.</extracomment>
        <translation>Konflikt in den Vorgaben: Die %1 steht in %2.</translation>
    </message>
    <message>
        <source>What stands in %1 does not fit %2.</source>
        <extracomment>%1 lists cells, and %2 is a clue: &quot;the thermometer at R1C3&quot;.</extracomment>
        <translation>In %1 steht etwas, das %2 nicht erlaubt.</translation>
    </message>
    <message>
        <source>Drag from the neighbouring region into a cell to give it back.</source>
        <translation>Ziehe von der Nachbarregion in ein Feld, um es ihr zurückzugeben.</translation>
    </message>
    <message numerus="yes">
        <source>The region at %1 has %n cell(s), and needs %2.</source>
        <extracomment>%1 is a cell, such as R1C3, and %2 is a number.</extracomment>
        <translation>
            <numerusform>Die Region ab %1 hat %n Feld statt %2.</numerusform>
            <numerusform>Die Region ab %1 hat %n Felder statt %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>The region at %1 is in pieces.</source>
        <extracomment>%1 is a cell, such as R1C3.</extracomment>
        <translation>Die Region ab %1 hängt nicht zusammen.</translation>
    </message>
    <message>
        <source>A region’s cells must be joined by their sides.</source>
        <translation>Die Felder einer Region müssen über ihre Seiten verbunden sein.</translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s) without a region, from %1.</source>
        <extracomment>%1 is the first of those cells, such as R1C3.</extracomment>
        <translation>
            <numerusform>%n Feld ohne Region: %1.</numerusform>
            <numerusform>%n Felder ohne Region, ab %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>The cage at %1 cannot add up to %2.</source>
        <extracomment>%1 is a cell, such as R1C3, and %2 is a sum.</extracomment>
        <translation>Der Käfig ab %1 kann nicht %2 ergeben.</translation>
    </message>
    <message numerus="yes">
        <source>With %n cell(s), its sum is at least %1 and at most %2. Select it and type the sum again.</source>
        <extracomment>%1 and %2 are sums.</extracomment>
        <translation>
            <numerusform>Bei %n Feld ist die Summe mindestens %1 und höchstens %2. Wähle ihn und tippe sie neu ein.</numerusform>
            <numerusform>Bei %n Feldern ist die Summe mindestens %1 und höchstens %2. Wähle ihn und tippe sie neu ein.</numerusform>
        </translation>
    </message>
    <message>
        <source>The sums make %1, but a full grid makes %2.</source>
        <extracomment>%1 and %2 are numbers.</extracomment>
        <translation>Die Summen ergeben %1, ein volles Gitter aber %2.</translation>
    </message>
    <message>
        <source>Compare the sums with the original. To correct one, select its cage and type.</source>
        <translation>Vergleiche die Summen mit dem Original. Zum Ändern wähle den Käfig und tippe neu.</translation>
    </message>
    <message>
        <source>The cage at %1 has no sum yet.</source>
        <extracomment>%1 is a cell, such as R1C3.</extracomment>
        <translation>Der Käfig ab %1 hat noch keine Summe.</translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s) without a cage, from %1.</source>
        <extracomment>%1 is the first of those cells, such as R1C3.</extracomment>
        <translation>
            <numerusform>%n Feld ohne Käfig: %1.</numerusform>
            <numerusform>%n Felder ohne Käfig, ab %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>The sums make %1 of %2. Enter goes to that cell.</source>
        <extracomment>%1 and %2 are numbers: &quot;143 of 405&quot;. Enter is a key.</extracomment>
        <translation>Die Summen ergeben %1 von %2. Eingabe springt zu diesem Feld.</translation>
    </message>
    <message>
        <source>Draw a cage with Shift and the arrow keys, and type its sum. Enter goes to the next.</source>
        <translation>Zeichne einen Käfig mit Umschalt+Pfeiltasten und tippe die Summe. Eingabe führt zum nächsten.</translation>
    </message>
    <message>
        <source>Drag over a cage’s cells, and type its sum. A right click removes a cage.</source>
        <translation>Ziehe über die Felder eines Käfigs und tippe die Summe. Ein Rechtsklick entfernt ihn.</translation>
    </message>
    <message>
        <source>Draw a region with Shift and the arrow keys. Enter goes to the next.</source>
        <translation>Zeichne eine Region mit Umschalt+Pfeiltasten. Eingabe führt zur nächsten.</translation>
    </message>
    <message>
        <source>Drag over a region’s cells. To add to a region, start inside it.</source>
        <translation>Ziehe über die Felder einer Region. Zum Erweitern beginne in ihr.</translation>
    </message>
    <message>
        <source>Press Space on each cell from the bulb to the tip, and then Enter.</source>
        <translation>Drücke auf jedem Feld von der Kugel bis zur Spitze die Leertaste, dann Eingabe.</translation>
    </message>
    <message>
        <source>Drag from the bulb to the tip. A right click removes a thermometer.</source>
        <translation>Ziehe von der Kugel zur Spitze. Ein Rechtsklick entfernt ein Thermometer.</translation>
    </message>
    <message>
        <source>Press Space on each cell from the circle to the tip, and then Enter.</source>
        <translation>Drücke auf jedem Feld vom Kreis bis zur Spitze die Leertaste, dann Eingabe.</translation>
    </message>
    <message>
        <source>Drag from the circle to the tip. A right click removes an arrow.</source>
        <translation>Ziehe vom Kreis zur Spitze. Ein Rechtsklick entfernt einen Pfeil.</translation>
    </message>
    <message>
        <source>Shift and an arrow key put a white dot on that side. Again makes it black, and again removes it.</source>
        <translation>Umschalt+Pfeiltaste setzt auf dieser Seite einen weißen Punkt. Zweimal: schwarz. Dreimal: weg.</translation>
    </message>
    <message>
        <source>Click between two cells for a white dot. A second click makes it black, and a third removes it.</source>
        <translation>Ein Klick zwischen zwei Felder setzt einen weißen Punkt. Zweimal: schwarz. Dreimal: weg.</translation>
    </message>
    <message>
        <source>Zero</source>
        <translation>Null</translation>
    </message>
    <message>
        <source>Write a 0 in the sum</source>
        <translation>Eine 0 in die Summe schreiben</translation>
    </message>
    <message>
        <source>Add 1</source>
        <translation>Plus 1</translation>
    </message>
    <message>
        <source>Raise the sum by 1</source>
        <translation>Die Summe um 1 erhöhen</translation>
    </message>
    <message>
        <source>What does not fit this size was left out. Undo brings it back.</source>
        <translation>Was nicht zu dieser Größe passt, wurde weggelassen. „Zurück“ holt es wieder.</translation>
    </message>
    <message>
        <source>Each diagonal holds every digit once.</source>
        <translation>Jede Diagonale enthält jede Ziffer einmal.</translation>
    </message>
    <message>
        <source>The diagonals have no rule.</source>
        <translation>Für die Diagonalen gilt keine Regel.</translation>
    </message>
</context>
<context>
    <name>ninegrid::ExercisePage</name>
    <message>
        <source>Exercises</source>
        <translation>Übungen</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Training</translation>
    </message>
    <message>
        <source>Exercise</source>
        <translation>Übung</translation>
    </message>
    <message>
        <source>Solved: %1 of %2</source>
        <extracomment>Counts exercises.</extracomment>
        <translation>Gelöst: %1 von %2</translation>
    </message>
    <message>
        <source>Solved: %1</source>
        <translation>Gelöst: %1</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Tipp</translation>
    </message>
    <message>
        <source>Next step</source>
        <extracomment>Buttons. The second goes back to the first step of a proof.</extracomment>
        <translation>Nächster Schritt</translation>
    </message>
    <message>
        <source>Next lesson</source>
        <translation>Nächste Lektion</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Andere</translation>
    </message>
    <message>
        <source>From the start</source>
        <translation>Von vorn</translation>
    </message>
    <message>
        <source>Start a game</source>
        <translation>Spiel starten</translation>
    </message>
    <message>
        <source>Leave the course for a timed puzzle that needs this technique; your game is kept</source>
        <translation>Den Kurs verlassen und auf Zeit ein Rätsel lösen, das diese Technik braucht; dein Spiel bleibt erhalten</translation>
    </message>
    <message>
        <source>Show answer</source>
        <extracomment>Button: gives up on an exercise and shows its answer.</extracomment>
        <translation>Auflösen</translation>
    </message>
</context>
<context>
    <name>ninegrid::ExerciseSlides</name>
    <message>
        <source>A longer chain proves your answer. This is the shortest.</source>
        <translation>Eine längere Kette beweist deine Antwort. Dies ist die kürzeste.</translation>
    </message>
    <message>
        <source>That cell is filled already. Select an empty one.</source>
        <translation>Dieses Feld ist schon gefüllt. Wähle ein leeres.</translation>
    </message>
    <message>
        <source>The digit %1 is not among the candidates in %2.</source>
        <extracomment>%1 is a digit and %2 a cell: &quot;row 3, column 5&quot;.</extracomment>
        <translation>Die %1 ist in %2 kein Kandidat.</translation>
    </message>
    <message>
        <source>Right!</source>
        <extracomment>It heads the reply to a right answer in an exercise.</extracomment>
        <translation>Richtig!</translation>
    </message>
    <message>
        <source>Not quite</source>
        <extracomment>It heads the reply to a wrong answer in an exercise.</extracomment>
        <translation>Nicht ganz</translation>
    </message>
    <message>
        <source>The digit %1 clashes with nothing yet, but it is wrong there, and would lead to a dead end. Look for a cell that you can be sure of.</source>
        <extracomment>%1 is a digit.</extracomment>
        <translation>Die %1 ergibt noch keinen Konflikt, ist dort aber falsch und würde in eine Sackgasse führen. Suche ein Feld, bei dem du sicher sein kannst.</translation>
    </message>
    <message>
        <source>That is the right digit, but its cell is not the last: its row, its column and its box each have another empty cell.</source>
        <translation>Die Ziffer stimmt, aber ihr Feld ist nicht das letzte: In seiner Zeile, seiner Spalte und seinem Block ist jeweils noch ein anderes leer.</translation>
    </message>
    <message>
        <source>That is the right digit, but as the board stands, the cell can still take %1. Look for one that can take only one digit.</source>
        <extracomment>%1 is a list of digits: &quot;2, 5 or 7&quot;.</extracomment>
        <translation>Die Ziffer stimmt, aber im Moment passt in das Feld noch %1. Suche eines, in das nur eine Ziffer passt.</translation>
    </message>
    <message>
        <source>Select the cell, and press the missing digit to write it in.</source>
        <translation>Wähle das Feld und drücke die fehlende Ziffer, um sie einzutragen.</translation>
    </message>
    <message>
        <source>Find a note that “%1” rules out. Select its cell, and press that digit to cross it out.</source>
        <extracomment>%1 is the name of a technique.</extracomment>
        <translation>Finde eine Notiz, die durch „%1“ entfällt. Wähle ihr Feld und drücke die Ziffer, um sie zu streichen.</translation>
    </message>
    <message>
        <source>Earlier steps have already removed some notes.</source>
        <translation>Frühere Schritte haben schon einige Notizen entfernt.</translation>
    </message>
    <message>
        <source>Look at what is marked on the board. Which note does it rule out?</source>
        <translation>Sieh dir an, was auf dem Brett markiert ist. Welche Notiz entfällt dadurch?</translation>
    </message>
    <message>
        <source>That is the right cell, but %1 is the wrong digit. Look again.</source>
        <translation>Das Feld stimmt, aber die %1 ist die falsche Ziffer. Sieh noch einmal hin.</translation>
    </message>
    <message>
        <source>The digit %1 belongs in %2, so nothing rules it out.</source>
        <extracomment>%1 is a digit and %2 a cell: &quot;row 3, column 5&quot;.</extracomment>
        <translation>Die %1 gehört in %2, also schließt nichts sie aus.</translation>
    </message>
    <message>
        <source>Right, but for another reason</source>
        <extracomment>It heads the reply to an answer that is true, but was not to be found by the lesson&apos;s technique.</extracomment>
        <translation>Richtig, aber aus anderem Grund</translation>
    </message>
    <message>
        <source>That is the right digit, but “%1” does not prove it. Look for a sum with only one empty cell.</source>
        <extracomment>%1 is the name of a technique.</extracomment>
        <translation>Die Ziffer stimmt, aber „%1“ beweist sie nicht. Suche eine Summe mit nur einem leeren Feld.</translation>
    </message>
    <message>
        <source>The digit %1 is right, but “%2” does not prove it yet: it still has another place in that row, that column and that box.</source>
        <extracomment>%1 is a digit, and %2 the name of a technique.</extracomment>
        <translation>Die %1 stimmt, aber „%2“ beweist sie noch nicht: Sie hat in dieser Zeile, dieser Spalte und diesem Block jeweils noch einen anderen Platz.</translation>
    </message>
    <message>
        <source>That is one of the places where the digit %1 may still go. Look for a note that the marked digits rule out.</source>
        <extracomment>%1 is a digit.</extracomment>
        <translation>Das ist einer der Plätze, an denen die %1 noch stehen kann. Suche eine Notiz, die durch die markierten Ziffern entfällt.</translation>
    </message>
    <message>
        <source>That note can be removed, but “%1” does not prove it.</source>
        <extracomment>%1 is the name of a technique.</extracomment>
        <translation>Diese Notiz kann weg, aber „%1“ beweist das nicht.</translation>
    </message>
    <message>
        <source>It takes another technique: “%1”.</source>
        <extracomment>%1 is the name of a technique.</extracomment>
        <translation>Dafür braucht es eine andere Technik: „%1“.</translation>
    </message>
    <message>
        <source>The digit %1 would break a clue there.</source>
        <extracomment>%1 is a digit. The clue&apos;s rule follows.</extracomment>
        <translation>Die %1 würde dort eine Bedingung verletzen.</translation>
    </message>
    <message>
        <source>That is the right digit, but “%1” does not prove it. Look for an arrow whose written digits leave a cell only one choice.</source>
        <extracomment>%1 is the name of a technique.</extracomment>
        <translation>Die Ziffer stimmt, aber „%1“ beweist sie nicht. Suche einen Pfeil, dessen eingetragene Ziffern einem Feld nur eine Möglichkeit lassen.</translation>
    </message>
</context>
<context>
    <name>ninegrid::Explanation</name>
    <message>
        <source>So %1 goes in %2.</source>
        <extracomment>%1 is a digit and %2 a cell: &quot;row 3, column 5&quot;.</extracomment>
        <translation>Also gehört die %1 in %2.</translation>
    </message>
    <message>
        <source>That rules out %1.</source>
        <extracomment>%1 lists digits and their cells: &quot;7 in R1C5 and R1C6&quot;.</extracomment>
        <translation>Damit entfällt: %1.</translation>
    </message>
    <message>
        <source>Only one cell of %1 is empty, and only the digit %2 is missing.</source>
        <extracomment>%1 is a row, column or box.</extracomment>
        <translation>In %1 ist nur ein Feld leer, und nur die %2 fehlt.</translation>
    </message>
    <message>
        <source>In %1, only one empty cell can take the digit %2: each of the others shares a row, column or box with another %2.</source>
        <extracomment>%1 is a row, column or box, and %2 a digit.</extracomment>
        <translation>In %1 passt die %2 nur in ein leeres Feld: Jedes andere teilt Zeile, Spalte oder Block mit einer weiteren %2.</translation>
    </message>
    <message>
        <source>With what has been ruled out, the digit %2 has only one place left in %1.</source>
        <extracomment>%1 is a row, column or box.</extracomment>
        <translation>Nach diesen Ausschlüssen bleibt der %2 in %1 nur ein Platz.</translation>
    </message>
    <message>
        <source>With what has been ruled out, only the digit %1 is left for this cell.</source>
        <translation>Nach diesen Ausschlüssen bleibt für dieses Feld nur die %1.</translation>
    </message>
    <message>
        <source>In %1, the digit %2 can only go in %3. That is within %4, so no other cell of %4 can be %2.</source>
        <extracomment>%1 and %4 are each a row, column or box; %2 is a digit; %3 lists cells.</extracomment>
        <translation>In %1 passt die %2 nur in %3. Diese Felder liegen in %4, also kann dort kein anderes Feld eine %2 sein.</translation>
    </message>
    <message>
        <source>In %1, the digits %2 fit only in %3. They fill these cells and leave no room for another digit.</source>
        <extracomment>%1 is a row, column or box; %2 lists digits and %3 as many cells.</extracomment>
        <translation>In %1 passen die Ziffern %2 nur in %3. Sie füllen diese Felder und lassen keinen Platz für eine andere Ziffer.</translation>
    </message>
    <message>
        <source>In %1, the digit %2 fits only in %3. Each of %1 needs its own %2, which leaves none for the rest of %3.</source>
        <extracomment>%1 and %3 are lines, such as &quot;rows 2 and 5&quot; and &quot;columns 1 and 7&quot;; %2 is a digit.</extracomment>
        <translation>In %1 passt die %2 nur in Felder aus %3. Jede dieser Linien braucht ihre eigene %2, also bleibt keine für die übrigen Felder in %3.</translation>
    </message>
    <message>
        <source>In %1, the digit %2 fits only in %3, or in the fin at %4. If the fin has no %2, then %1 leave none for the rest of %3. If it has one, no other cell of %5 can be %2.</source>
        <extracomment>%1 and %3 are lines, such as &quot;rows 2 and 5&quot;; %2 is a digit; %4 is one or more cells; %5 is a box.</extracomment>
        <translation>In %1 passt die %2 nur in Felder aus %3 oder in die Flosse bei %4. Hat die Flosse keine %2, bleibt für die übrigen Felder in %3 keine, weil sie in %1 gebraucht wird. Hat sie eine, kann kein anderes Feld in %5 eine %2 sein.</translation>
    </message>
    <message>
        <source>If it is in %1, the rest of %2 cannot have it, and %3 must have its %4 in %5.</source>
        <extracomment>%1 is a cell, %2 a row or column, %3 a box and %4 a digit; %5 is one or more cells.</extracomment>
        <translation>Steht sie in %1, fehlt sie sonst überall in %2, und %3 muss seine %4 in %5 haben.</translation>
    </message>
    <message>
        <source>%1 share %2, so they cannot both be %3.</source>
        <extracomment>%1 is two cells, %2 a row, column or box, and %3 a digit.</extracomment>
        <translation>%1 liegen beide in %2, können also nicht beide eine %3 sein.</translation>
    </message>
    <message>
        <source>%1 can only be %2.</source>
        <extracomment>%1 is a cell, and %2 lists digits: &quot;3 or 5&quot;.</extracomment>
        <translation>%1 kann nur %2 sein.</translation>
    </message>
    <message>
        <source>If it is %1, then %2 has only %3 left.</source>
        <extracomment>%1 and %3 are digits, and %2 is a cell.</extracomment>
        <translation>Bei einer %1 bleibt für %2 nur die %3.</translation>
    </message>
    <message>
        <source>%1 can each only be %2.</source>
        <extracomment>%1 is two cells, and %2 two digits: &quot;3 or 5&quot;.</extracomment>
        <translation>%1 können jeweils nur %2 sein.</translation>
    </message>
    <message>
        <source>Either place takes the %1 away from %2.</source>
        <extracomment>%1 is a digit, and %2 two cells: &quot;R1C1 or R5C7&quot;.</extracomment>
        <translation>Jeder der beiden Plätze schließt die %1 in %2 aus.</translation>
    </message>
    <message>
        <source>Only %1 can prevent that, by taking another digit.</source>
        <extracomment>%1 is the fourth corner of a rectangle.</extracomment>
        <translation>Nur %1 kann das verhindern: mit einer anderen Ziffer.</translation>
    </message>
    <message>
        <source>The only other digit that fits in any of them is %1.</source>
        <translation>Die einzige andere Ziffer, die in eines davon passt, ist die %1.</translation>
    </message>
    <message>
        <source>%1 can hold nothing else.</source>
        <extracomment>%1 is two corners of a rectangle.</extracomment>
        <translation>In %1 passt nichts anderes.</translation>
    </message>
    <message>
        <source>So the other of these two must not be %1.</source>
        <extracomment>%1 is a digit.</extracomment>
        <translation>Also darf das andere dieser beiden Felder keine %1 sein.</translation>
    </message>
    <message>
        <source>Every empty cell has two candidates, except %1. Without its %2, every missing digit would have two places in each row, column and box, and such a grid never has just one solution. So %1 must be %2.</source>
        <extracomment>%1 is a cell and %2 a digit.</extracomment>
        <translation>Jedes leere Feld außer %1 hat zwei Kandidaten. Ohne dessen %2 hätte jede fehlende Ziffer in jeder Zeile, jeder Spalte und jedem Block zwei Plätze, und so ein Gitter hat nie genau eine Lösung. Also muss %1 eine %2 sein.</translation>
    </message>
    <message>
        <source>Suppose %1 is not %2.</source>
        <extracomment>%1 is a cell and %2 a digit.</extracomment>
        <translation>Angenommen, %1 ist keine %2.</translation>
    </message>
    <message>
        <source>So %1 is not %2.</source>
        <translation>Also ist %1 keine %2.</translation>
    </message>
    <message>
        <source>Then %1 is %2, the only other place in %3.</source>
        <extracomment>%1 is a cell, %2 a digit, and %3 a row, column or box.</extracomment>
        <translation>Dann ist %1 eine %2, als einziger anderer Platz in %3.</translation>
    </message>
    <message>
        <source>Then %1 is %2, its only other candidate.</source>
        <extracomment>%1 is a cell and %2 a digit.</extracomment>
        <translation>Dann ist %1 eine %2, der einzige andere Kandidat dort.</translation>
    </message>
    <message>
        <source>The group %1 must use all but one of the digits %2.</source>
        <extracomment>%1 is one or more cells, and %2 lists digits.</extracomment>
        <translation>Die Gruppe %1 braucht von den Ziffern %2 alle bis auf eine.</translation>
    </message>
    <message>
        <source>Neither of %1 can be in both groups, so the groups take one each and need all their other digits too. No cell can take a digit that they need.</source>
        <extracomment>%1 is two digits.</extracomment>
        <translation>Keine der Ziffern %1 kann in beiden Gruppen stehen, also nimmt jede Gruppe eine und braucht auch all ihre übrigen Ziffern. Kein Feld darf ihnen eine davon wegnehmen.</translation>
    </message>
    <message>
        <source>They cannot both have %1, and a group without it needs its %2.</source>
        <extracomment>%1 and %2 are digits.</extracomment>
        <translation>Die %1 kann nicht in beiden stehen, und eine Gruppe ohne sie braucht ihre %2.</translation>
    </message>
    <message>
        <source>Suppose %1 is %2, and follow what that forces.</source>
        <extracomment>%1 is a cell and %2 a digit.</extracomment>
        <translation>Nimm an, %1 ist eine %2, und verfolge, was daraus folgt.</translation>
    </message>
    <message>
        <source>Now no digit is left for %1, which cannot be.</source>
        <extracomment>%1 is a cell.</extracomment>
        <translation>Jetzt bleibt für %1 keine Ziffer mehr, und das kann nicht sein.</translation>
    </message>
    <message>
        <source>Now the digit %1 has no place left in %2, which cannot be.</source>
        <extracomment>%2 is a row, column or box.</extracomment>
        <translation>Jetzt hat die %1 in %2 keinen Platz mehr, und das kann nicht sein.</translation>
    </message>
    <message>
        <source>Then the %1 of %2 lies in %3, which rules out %4.</source>
        <extracomment>%1 is a digit; %2 and %3 are each a row, column or box; %4 is &quot;7 in R1C5 and R1C6&quot;.</extracomment>
        <translation>Dann liegt die %1 von %2 in %3. Damit entfällt: %4.</translation>
    </message>
    <message>
        <source>Then %1 is %2, the only place left for it in %3.</source>
        <extracomment>%1 is a cell, %2 a digit, and %3 a row, column or box.</extracomment>
        <translation>Dann ist %1 eine %2, als letzter Platz dafür in %3.</translation>
    </message>
    <message>
        <source>Then %1 is %2, the only digit left for it.</source>
        <extracomment>%1 is a cell and %2 a digit.</extracomment>
        <translation>Dann ist %1 eine %2, die letzte mögliche Ziffer dort.</translation>
    </message>
    <message>
        <source>In %1, the digit %2 can only go in %3.</source>
        <extracomment>%1 is a row, column or box, and %3 two cells: &quot;R2C1 or R2C5&quot;.</extracomment>
        <translation>In %1 passt die %2 nur in %3.</translation>
    </message>
    <message>
        <source>So %1 is %2, and no cell that shares a row, column or box with each of them can be.</source>
        <extracomment>%1 lists cells: &quot;R2C1 or R2C5&quot;; %2 is a digit.</extracomment>
        <translation>Also ist %1 eine %2, und kein Feld, das mit jedem davon Zeile, Spalte oder Block teilt, kann eine sein.</translation>
    </message>
    <message>
        <source>If %1 held only %2, these digits could swap places and the puzzle would have two solutions.</source>
        <extracomment>%1 is four cells and %2 two digits.</extracomment>
        <translation>Stünden in %1 nur %2, könnten diese Ziffern die Plätze tauschen, und das Rätsel hätte zwei Lösungen.</translation>
    </message>
    <message>
        <source>%1 goes in %2.</source>
        <extracomment>%1 is a digit and %2 a cell: &quot;row 3, column 5&quot;.</extracomment>
        <translation>Die %1 gehört in %2.</translation>
    </message>
    <message>
        <source>Rule out %1.</source>
        <extracomment>%1 lists digits and their cells: &quot;7 in R1C5 and R1C6&quot;.</extracomment>
        <translation>Streiche %1.</translation>
    </message>
    <message>
        <source>So %1 must be %2.</source>
        <extracomment>%1 is two cells: &quot;R2C1 or R2C5&quot;; %2 lists digits: &quot;3 or 5&quot;.</extracomment>
        <translation>Also muss %1 eine %2 sein.</translation>
    </message>
    <message>
        <source>Together with %1, that uses up %2 in %3.</source>
        <extracomment>%1 is one or more cells, %2 lists digits, and %3 is a row, column or box.</extracomment>
        <translation>Zusammen mit %1 verbraucht das %2 in %3.</translation>
    </message>
    <message>
        <source>In %1 and %2, the digit %3 fits only in these corners.</source>
        <extracomment>%1 and %2 are a row and a column; %3 is a digit.</extracomment>
        <translation>In %1 und %2 passt die %3 nur in diese Ecken.</translation>
    </message>
    <message>
        <source>If %1 were %2, then %3 would be %4, and %5 would be %2.</source>
        <extracomment>%1 and %5 are cells, %3 is two cells, and %2 and %4 are digits.</extracomment>
        <translation>Wäre %1 eine %2, dann wären %3 eine %4, und %5 wäre eine %2.</translation>
    </message>
    <message>
        <source>If it is %1, then %2 have only %3 left, and need all three.</source>
        <extracomment>%1 is a digit, %2 three cells and %3 three digits.</extracomment>
        <translation>Ist es die %1, bleiben %2 nur %3, und sie brauchen alle drei.</translation>
    </message>
    <message>
        <source>%1 share %2, so they differ.</source>
        <extracomment>%1 is two cells, and %2 a row, column or box.</extracomment>
        <translation>%1 liegen beide in %2, sind also verschieden.</translation>
    </message>
    <message>
        <source>The digits take turns, so between them %1 hold %2. No cell that shares a row, column or box with each of them can have either.</source>
        <extracomment>%1 is two cells and %2 two digits.</extracomment>
        <translation>Die Ziffern wechseln sich ab, also enthalten %1 zusammen %2. Kein Feld, das mit beiden Zeile, Spalte oder Block teilt, kann eine davon haben.</translation>
    </message>
    <message>
        <source>They get opposite colours.</source>
        <translation>Sie bekommen entgegengesetzte Farben.</translation>
    </message>
    <message>
        <source>So %1 goes either in %2, or in %3.</source>
        <extracomment>%1 is a digit; %2 and %3 list cells.</extracomment>
        <translation>Also steht die %1 entweder in %2 oder in %3.</translation>
    </message>
    <message>
        <source>No cell that shares a row, column or box with each colour can be %1.</source>
        <extracomment>%1 is a digit.</extracomment>
        <translation>Kein Feld, das mit beiden Farben Zeile, Spalte oder Block teilt, kann eine %1 sein.</translation>
    </message>
    <message>
        <source>But %1 share %2, so their colour is false.</source>
        <extracomment>%1 lists cells, and %2 is a row, column or box.</extracomment>
        <translation>Aber %1 liegen in %2, also ist ihre Farbe falsch.</translation>
    </message>
    <message>
        <source>Suppose none of %1 is %2.</source>
        <extracomment>%1 is two or three cells, and %2 a digit.</extracomment>
        <translation>Angenommen, keines von %1 ist eine %2.</translation>
    </message>
    <message>
        <source>So none of %1 is %2.</source>
        <translation>Also ist keines von %1 eine %2.</translation>
    </message>
    <message>
        <source>Then %1 is %2, the only other places in %3.</source>
        <extracomment>%1 lists cells: &quot;R2C1 or R2C3&quot;; %2 is a digit, and %3 a row, column or box.</extracomment>
        <translation>Dann ist %1 eine %2, die einzigen anderen Plätze in %3.</translation>
    </message>
    <message>
        <source>So %1 is %2 after all.</source>
        <extracomment>%1 is one or more cells: &quot;R2C1 or R2C3&quot;; %2 is a digit.</extracomment>
        <translation>Also ist %1 doch eine %2.</translation>
    </message>
    <message>
        <source>%3 lie in both %1 and %2, and can hold only %4.</source>
        <extracomment>%1 is a row or column and %2 a box; %3 lists cells and %4 digits.</extracomment>
        <translation>%3 liegen in %1 und in %2 und können nur %4 enthalten.</translation>
    </message>
    <message>
        <source>In %1, only %3 can go in %2.</source>
        <extracomment>%1 is a row, column or box; %2 is one or more cells, and %3 lists digits.</extracomment>
        <translation>In %1 kann in %2 nur %3 stehen.</translation>
    </message>
    <message>
        <source>A line or box has each digit once, so there are just enough to fill these cells. They use up %1 in %2, and %3 in %4.</source>
        <extracomment>%1 and %3 list digits; %2 is a row or column, and %4 a box.</extracomment>
        <translation>Jede Linie und jeder Block hat jede Ziffer einmal, also reichen sie genau für diese Felder. Sie verbrauchen %1 in %2 und %3 in %4.</translation>
    </message>
    <message>
        <source>In %1, only one empty cell can take the digit %2: in each of the others it would clash with another %2.</source>
        <translation>In %1 passt die Ziffer %2 nur in ein leeres Feld: In jedem anderen gäbe es einen Konflikt mit einer weiteren %2.</translation>
    </message>
    <message>
        <source>In this cell, every digit but %1 would clash with one that is already written.</source>
        <translation>In diesem Feld gäbe jede Ziffer außer %1 einen Konflikt mit einer, die schon dasteht.</translation>
    </message>
    <message>
        <source>So %1 is %2, and no cell that sees each of them can be.</source>
        <translation>Also ist %1 eine %2, und kein Feld, das jedes davon sieht, kann eine sein.</translation>
    </message>
    <message>
        <source>%1 must add up to %2.</source>
        <extracomment>%1 lists cells, and %2 is a number.</extracomment>
        <translation>%1 müssen zusammen %2 ergeben.</translation>
    </message>
    <message>
        <source>%1 must add up to %2, and can only do so as %3.</source>
        <extracomment>%1 lists cells, %2 is a number, and %3 lists sums: &quot;1+4 or 2+3&quot;.</extracomment>
        <translation>%1 müssen zusammen %2 ergeben, und das geht nur mit %3.</translation>
    </message>
    <message>
        <source>With %1 in %2, the remaining %4 could not be made in %3.</source>
        <extracomment>%1 is a digit, %2 a cell, %3 one or more other cells and %4 a number.</extracomment>
        <translation>Mit einer %1 in %2 ließe sich der Rest von %4 in %3 nicht bilden.</translation>
    </message>
    <message>
        <source>A cage of one cell holds its sum.</source>
        <translation>Ein Käfig aus einem Feld enthält seine Summe.</translation>
    </message>
    <message>
        <source>The cage adds up to %1, and what is written in it already makes %2.</source>
        <translation>Der Käfig hat die Summe %1, und was darin steht, ergibt schon %2.</translation>
    </message>
    <message>
        <source>Every way to do it uses the digit %1.</source>
        <extracomment>%1 is a digit.</extracomment>
        <translation>Jede Möglichkeit braucht die Ziffer %1.</translation>
    </message>
    <message>
        <source>In %1, the digit %2 can only go in %3. Those are in one cage, so it must have its %2 there.</source>
        <extracomment>%1 is a row, column or box, and %2 a digit; %3 lists cells.</extracomment>
        <translation>In %1 passt die Ziffer %2 nur in %3. Diese Felder liegen in einem Käfig, also muss er dort eine %2 haben.</translation>
    </message>
    <message>
        <source>The digits in %1 add up to %2. The cages wholly inside make %3, which leaves %5 for %4.</source>
        <extracomment>%1 lists rows, columns or boxes, and %4 cells. The others are numbers.</extracomment>
        <translation>Die Ziffern in %1 ergeben %2. Die Käfige, die ganz darin liegen, ergeben %3; für %4 bleiben %5.</translation>
    </message>
    <message>
        <source>The digits in %1 add up to %2. The cages that cover them make %3, so the extra %5 is in %4.</source>
        <extracomment>%1 lists rows, columns or boxes, and %4 cells. The others are numbers.</extracomment>
        <translation>Die Ziffern in %1 ergeben %2. Die Käfige, die sie bedecken, ergeben %3; der Überschuss von %5 liegt in %4.</translation>
    </message>
    <message>
        <source>What is written there already makes %1.</source>
        <translation>Was dort steht, ergibt schon %1.</translation>
    </message>
    <message>
        <source>That can only be %1.</source>
        <extracomment>%1 lists sums: &quot;1+4 or 2+3&quot;.</extracomment>
        <translation>Das geht nur mit %1.</translation>
    </message>
    <message>
        <source>The same digits fill %1 as fill %2. Take away the cells that they share: %3 must match %4.</source>
        <extracomment>%1 lists rows or columns, and %2 as many regions. %3 and %4 are each one or more cells.</extracomment>
        <translation>In %1 stehen dieselben Ziffern wie in %2. Ohne die gemeinsamen Felder muss in %3 dasselbe stehen wie in %4.</translation>
    </message>
    <message>
        <source>But there is no room for %1 in %2.</source>
        <extracomment>%1 lists digits: &quot;3 or 5&quot;; %2 is one or more cells.</extracomment>
        <translation>In %2 ist aber kein Platz für %1.</translation>
    </message>
    <message>
        <source>The digits take turns, so between them %1 hold %2. No cell that sees each of them can have either.</source>
        <translation>Die Ziffern wechseln sich ab, also enthalten %1 zusammen %2. Kein Feld, das beide sieht, kann eine davon haben.</translation>
    </message>
    <message>
        <source>No cell that sees each colour can be %1.</source>
        <translation>Kein Feld, das beide Farben sieht, kann eine %1 sein.</translation>
    </message>
    <message>
        <source>At least one ringed digit is true. The digits in squares show why.</source>
        <translation>Mindestens eine eingekreiste Ziffer ist wahr. Die Ziffern in Quadraten zeigen, warum.</translation>
    </message>
    <message>
        <source>The rings mark the two digits that could swap places.</source>
        <translation>Die Kreise markieren die zwei Ziffern, die die Plätze tauschen könnten.</translation>
    </message>
    <message>
        <source>One of the digits in squares must prevent that.</source>
        <translation>Eine der Ziffern in Quadraten muss das verhindern.</translation>
    </message>
    <message>
        <source>Either all the ringed digits are true, or all those in squares.</source>
        <translation>Entweder sind alle eingekreisten Ziffern wahr oder alle in Quadraten.</translation>
    </message>
    <message>
        <source>If the first digit in a square is false, all those in squares are false and the ringed ones true.</source>
        <translation>Ist die erste Ziffer im Quadrat falsch, sind alle in Quadraten falsch und die eingekreisten wahr.</translation>
    </message>
    <message>
        <source>The ring marks the one extra candidate, which must be true.</source>
        <translation>Der Kreis markiert den einen zusätzlichen Kandidaten, der wahr sein muss.</translation>
    </message>
    <message>
        <source>One group has solid frames and the other dashed ones. A digit in squares can be in only one of them, and the ringed digits are then needed.</source>
        <translation>Die eine Gruppe hat durchgezogene Rahmen, die andere gestrichelte. Eine Ziffer in Quadraten kann nur in einer von ihnen stehen, und dann werden die eingekreisten gebraucht.</translation>
    </message>
    <message>
        <source>The ringed digits follow from what was supposed, and they rule out the crossed-out ones.</source>
        <translation>Die eingekreisten Ziffern folgen aus der Annahme und schließen die durchgestrichenen aus.</translation>
    </message>
    <message>
        <source>The ringed digits are used up in the row or column, and those in squares in the box.</source>
        <translation>Die eingekreisten Ziffern werden in der Zeile oder Spalte verbraucht, die in Quadraten im Block.</translation>
    </message>
    <message>
        <source>Neighbouring cells with dashed frames count as one.</source>
        <translation>Benachbarte Felder mit gestrichelten Rahmen zählen als eines.</translation>
    </message>
    <message>
        <source>No way to make the sum uses a crossed-out digit.</source>
        <translation>Keine Möglichkeit, die Summe zu bilden, nutzt eine durchgestrichene Ziffer.</translation>
    </message>
    <message>
        <source>The cells with solid frames hold the same digits as those with dashed frames.</source>
        <translation>Die Felder mit durchgezogenen Rahmen enthalten dieselben Ziffern wie die mit gestrichelten.</translation>
    </message>
    <message>
        <source>So %1 is %2 or %3, and can be nothing else.</source>
        <extracomment>%1 is a cell, and %2 and %3 are digits.</extracomment>
        <translation>Also ist %1 eine %2 oder eine %3 und kann nichts anderes sein.</translation>
    </message>
    <message>
        <source>So either %1 is %2 or %3 is %4.</source>
        <extracomment>%1 and %3 are cells, and %2 and %4 digits.</extracomment>
        <translation>Also ist %1 eine %2, oder %3 ist eine %4.</translation>
    </message>
    <message>
        <source>If %1 were %2, neither could be, because it shares a row, column or box with %3.</source>
        <extracomment>%1 is a cell, %2 a digit, and %3 one or more cells.</extracomment>
        <translation>Wäre %1 eine %2, ginge beides nicht, denn das Feld teilt Zeile, Spalte oder Block mit %3.</translation>
    </message>
    <message>
        <source>If %1 were %2, neither could be, because it sees %3.</source>
        <translation>Wäre %1 eine %2, ginge beides nicht, denn das Feld sieht %3.</translation>
    </message>
    <message>
        <source>The crossed-out digits are impossible.</source>
        <extracomment>These say what the marks around small digits on the board mean. The others are drawn as squares.</extracomment>
        <translation>Die durchgestrichenen Ziffern sind unmöglich.</translation>
    </message>
    <message>
        <source>The rings mark the digit’s only places in %1.</source>
        <extracomment>%1 is one or more rows, columns or boxes, or a cage.</extracomment>
        <translation>Die Kreise markieren die einzigen Plätze der Ziffer in %1.</translation>
    </message>
    <message>
        <source>Each cell with rings takes one of its ringed digits.</source>
        <translation>Jedes Feld mit Kreisen bekommt eine seiner eingekreisten Ziffern.</translation>
    </message>
    <message>
        <source>The rings mark the digit’s places in %1, and squares its extra places there, the fin.</source>
        <extracomment>%1 is several rows or columns.</extracomment>
        <translation>Die Kreise markieren die Plätze der Ziffer in %1, die Quadrate ihre zusätzlichen Plätze dort, die Flosse.</translation>
    </message>
    <message>
        <source>The cells with a frame of their own are the ones that are left over, or that stick out.</source>
        <translation>Die Felder mit eigenem Rahmen sind die, die übrig bleiben oder hinausragen.</translation>
    </message>
    <message>
        <source>Together, this cell’s row, column and box already hold every digit but %1.</source>
        <translation>Zeile, Spalte und Block dieses Felds enthalten zusammen schon jede Ziffer außer der %1.</translation>
    </message>
    <message>
        <source>Together, %1 can hold only %2. They need each of these digits, so no other cell of %3 can have any of them.</source>
        <extracomment>%1 lists cells and %2 as many digits; %3 is a row, column or box.</extracomment>
        <translation>%1 können zusammen nur %2 enthalten. Sie brauchen jede dieser Ziffern, also kann kein anderes Feld in %3 eine davon haben.</translation>
    </message>
    <message>
        <source>But %1 see each other, so their colour is false.</source>
        <extracomment>%1 is two cells.</extracomment>
        <translation>Aber %1 sehen einander, also ist ihre Farbe falsch.</translation>
    </message>
    <message>
        <source>No way to fill the framed cells uses a crossed-out digit.</source>
        <translation>Keine Möglichkeit, die umrahmten Felder zu füllen, nutzt eine durchgestrichene Ziffer.</translation>
    </message>
    <message>
        <source>One of the ringed digits is true.</source>
        <translation>Eine der eingekreisten Ziffern ist wahr.</translation>
    </message>
    <message>
        <source>The digits in %1 add up to %2. An arrow there makes as much as its circle, so %3 add up to %2 too.</source>
        <extracomment>%1 lists rows, columns or boxes, and %3 cells. %2 is a number.</extracomment>
        <translation>Die Ziffern in %1 ergeben %2. Ein Pfeil dort ergibt so viel wie sein Kreis, also ergeben auch %3 zusammen %2.</translation>
    </message>
    <message>
        <source>The digits in %1 add up to %2. The sums wholly inside make %3, and an arrow there makes as much as its circle. That leaves %5 for %4.</source>
        <extracomment>%1 lists rows, columns or boxes, and %4 cells. The others are numbers.</extracomment>
        <translation>Die Ziffern in %1 ergeben %2. Die Summen, die ganz darin liegen, ergeben %3, und ein Pfeil dort ergibt so viel wie sein Kreis. Für %4 bleiben also %5.</translation>
    </message>
    <message>
        <source>The digits in %1 add up to %2. The sums wholly inside make %3, which leaves %5 for %4.</source>
        <extracomment>%1 lists rows, columns or boxes, and %4 cells. The others are numbers.</extracomment>
        <translation>Die Ziffern in %1 ergeben %2. Die Summen, die ganz darin liegen, ergeben %3; für %4 bleiben %5.</translation>
    </message>
    <message>
        <source>The digits in %1 add up to %2. The sums that cover them make %3, so the extra %5 is in %4.</source>
        <extracomment>%1 lists rows, columns or boxes, and %4 cells. The others are numbers.</extracomment>
        <translation>Die Ziffern in %1 ergeben %2. Die Summen, die sie bedecken, ergeben %3; der Überschuss von %5 liegt in %4.</translation>
    </message>
    <message>
        <source>No cell that sees all these places can be %1.</source>
        <extracomment>%1 is a digit.</extracomment>
        <translation>Kein Feld, das all diese Plätze sieht, kann eine %1 sein.</translation>
    </message>
</context>
<context>
    <name>ninegrid::FailureWords</name>
    <message>
        <source>Type the address that the host’s table shows, or paste its link.</source>
        <translation>Gib die Adresse ein, die der Tisch des Gastgebers zeigt, oder füge seinen Link ein.</translation>
    </message>
    <message>
        <source>That is not a computer’s name or address. One looks like 192.168.1.20.</source>
        <translation>Das ist weder Name noch Adresse eines Computers. Eine Adresse sieht so aus: 192.168.1.20.</translation>
    </message>
    <message>
        <source>The port after the colon must be a number from 1 to 65535.</source>
        <translation>Der Port nach dem Doppelpunkt muss eine Zahl von 1 bis 65535 sein.</translation>
    </message>
    <message>
        <source>That link names no table. Ask the host to copy it again.</source>
        <translation>Dieser Link nennt keinen Tisch. Bitte den Gastgeber, ihn neu zu kopieren.</translation>
    </message>
    <message>
        <source>Another program is using port %1. Close it, or let a friend host.</source>
        <translation>Ein anderes Programm belegt Port %1. Beende es, oder lass jemand anderen den Tisch eröffnen.</translation>
    </message>
    <message>
        <source>This computer does not allow a table on port %1. Check its network and firewall, or let a friend host.</source>
        <translation>Dieser Computer erlaubt keinen Tisch auf Port %1. Prüfe Netzwerk und Firewall, oder lass jemand anderen den Tisch eröffnen.</translation>
    </message>
    <message>
        <source>No computer called %1 was found. Try the address that the host’s table shows.</source>
        <translation>Kein Computer namens %1 gefunden. Versuche die Adresse, die der Tisch des Gastgebers zeigt.</translation>
    </message>
    <message>
        <source>No table is open at %1. Check the address, and that the host has opened one.</source>
        <translation>Unter %1 ist kein Tisch offen. Prüfe die Adresse und ob der Gastgeber einen eröffnet hat.</translation>
    </message>
    <message>
        <source>%1 cannot be reached. Join the host’s network, and allow Ninegrid to use the local network.</source>
        <translation>%1 ist nicht erreichbar. Verbinde dich mit dem Netzwerk des Gastgebers und erlaube Ninegrid den Zugriff auf das lokale Netzwerk.</translation>
    </message>
    <message>
        <source>%1 does not answer. The host’s firewall must allow Ninegrid, and guest Wi-Fi often keeps computers apart: try the main network.</source>
        <translation>%1 antwortet nicht. Die Firewall des Gastgebers muss Ninegrid zulassen, und ein Gast-WLAN trennt Computer oft voneinander: Versuche das Hauptnetz.</translation>
    </message>
    <message>
        <source>What answers at %1 is not a Ninegrid table. Check the address and the port.</source>
        <translation>Unter %1 antwortet kein Ninegrid-Tisch. Prüfe Adresse und Port.</translation>
    </message>
    <message>
        <source>The host has Ninegrid %1 (protocol %2) and you have %3 (protocol %4). Update the older one.</source>
        <translation>Der Gastgeber hat Ninegrid %1 (Protokoll %2), du hast %3 (Protokoll %4). Aktualisiere die ältere Version.</translation>
    </message>
    <message>
        <source>That table is full. Ask the host to free a seat.</source>
        <translation>Dieser Tisch ist voll. Bitte den Gastgeber, einen Platz frei zu machen.</translation>
    </message>
    <message>
        <source>A race is under way at that table. Join when it is over.</source>
        <translation>An diesem Tisch läuft ein Rennen. Tritt bei, wenn es vorbei ist.</translation>
    </message>
    <message>
        <source>That table has a code. Ask the host for it.</source>
        <translation>Dieser Tisch hat einen Code. Frag den Gastgeber danach.</translation>
    </message>
    <message>
        <source>That is not the table’s code. Ask the host for it.</source>
        <translation>Das ist nicht der Code des Tisches. Frag den Gastgeber danach.</translation>
    </message>
    <message>
        <source>Too many wrong codes. Wait ten seconds and try again.</source>
        <translation>Zu viele falsche Codes. Warte zehn Sekunden und versuche es erneut.</translation>
    </message>
    <message>
        <source>Your seat is no longer held.</source>
        <translation>Dein Platz wird nicht mehr freigehalten.</translation>
    </message>
    <message>
        <source>The host has removed you from the table.</source>
        <translation>Der Gastgeber hat dich vom Tisch entfernt.</translation>
    </message>
    <message>
        <source>Another copy of Ninegrid has taken over your seat.</source>
        <translation>Ein anderes Ninegrid hat deinen Platz übernommen.</translation>
    </message>
    <message>
        <source>The host has closed the table.</source>
        <translation>Der Gastgeber hat den Tisch geschlossen.</translation>
    </message>
    <message>
        <source>The connection was dropped because a message could not be read.</source>
        <translation>Die Verbindung wurde getrennt, weil eine Nachricht unlesbar war.</translation>
    </message>
    <message>
        <source>%1 cannot be read: %2</source>
        <extracomment>%1 is a file&apos;s name and %2 the system&apos;s reason.</extracomment>
        <translation>%1 kann nicht gelesen werden: %2</translation>
    </message>
    <message>
        <source>%1 is too large to be a race record.</source>
        <translation>%1 ist zu groß für eine Rennaufzeichnung.</translation>
    </message>
    <message>
        <source>%1 is not a race record.</source>
        <translation>%1 ist keine Rennaufzeichnung.</translation>
    </message>
    <message>
        <source>%1 comes from a newer Ninegrid. Update to open it.</source>
        <translation>%1 stammt von einem neueren Ninegrid. Aktualisiere, um die Datei zu öffnen.</translation>
    </message>
    <message>
        <source>The race record %1 is damaged.</source>
        <translation>Die Rennaufzeichnung %1 ist beschädigt.</translation>
    </message>
    <message>
        <source>The grid does not match the seed.</source>
        <extracomment>The seed is the random number that chose the grid.</extracomment>
        <translation>Das Gitter passt nicht zum Startwert.</translation>
    </message>
    <message>
        <source>The record holds a move that the rules do not allow.</source>
        <translation>Die Aufzeichnung enthält einen regelwidrigen Zug.</translation>
    </message>
    <message>
        <source>This result does not follow from the moves.</source>
        <translation>Dieses Ergebnis folgt nicht aus den Zügen.</translation>
    </message>
    <message>
        <source>The race was not run by the standard rules.</source>
        <translation>Das Rennen lief nicht nach den Standardregeln.</translation>
    </message>
    <message>
        <source>The host has gone, or your own connection has.</source>
        <translation>Der Gastgeber ist weg, oder deine eigene Verbindung.</translation>
    </message>
    <message>
        <source>The connection has been gone for 30 seconds. Play on, or give up your seat and finish solo.</source>
        <translation>Seit 30 Sekunden keine Verbindung. Spiel weiter, oder gib den Platz auf und löse allein.</translation>
    </message>
    <message>
        <source>You are outside the host’s home network. Ask the host to set a table code, and join with it.</source>
        <translation>Du bist nicht im Heimnetz des Gastgebers. Bitte ihn, einen Tischcode festzulegen, und tritt damit bei.</translation>
    </message>
</context>
<context>
    <name>ninegrid::FileDialogs</name>
    <message>
        <source>Open puzzles</source>
        <translation>Rätsel öffnen</translation>
    </message>
    <message>
        <source>Save as</source>
        <translation>Speichern unter</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <extracomment>%1 is a file&apos;s name.</extracomment>
        <translation>Als %1 gespeichert.</translation>
    </message>
</context>
<context>
    <name>ninegrid::FinishPanel</name>
    <message>
        <source>Next puzzle</source>
        <translation>Nächstes Rätsel</translation>
    </message>
    <message>
        <source>Solved in %1</source>
        <translation>Gelöst in %1</translation>
    </message>
    <message numerus="yes">
        <source>%n mistake(s)</source>
        <translation>
            <numerusform>%n Fehler</numerusform>
            <numerusform>%n Fehler</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n hint(s)</source>
        <translation>
            <numerusform>%n Tipp</numerusform>
            <numerusform>%n Tipps</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n day(s) in a row</source>
        <translation>
            <numerusform>%n Tag in Folge</numerusform>
            <numerusform>%n Tage in Folge</numerusform>
        </translation>
    </message>
    <message>
        <source>A new best time! It was %1.</source>
        <translation>Neue Bestzeit! Bisher: %1.</translation>
    </message>
    <message>
        <source>Your first best time at this level!</source>
        <translation>Deine erste Bestzeit auf dieser Stufe!</translation>
    </message>
    <message>
        <source>Your best time is %1.</source>
        <translation>Deine Bestzeit ist %1.</translation>
    </message>
    <message>
        <source>You have solved this one before, so it sets no best time.</source>
        <translation>Du hast es schon einmal gelöst, daher zählt es nicht als Bestzeit.</translation>
    </message>
    <message>
        <source>A game with hints sets no best time.</source>
        <translation>Ein Spiel mit Tipps zählt nicht als Bestzeit.</translation>
    </message>
    <message>
        <source>Only a fresh, standard puzzle of its level sets a best time.</source>
        <translation>Nur ein neues, reguläres Rätsel seiner Stufe zählt als Bestzeit.</translation>
    </message>
    <message>
        <source>This puzzle needed: %1</source>
        <translation>Dieses Rätsel brauchte: %1</translation>
    </message>
    <message>
        <source>With wrong digits shown at once, a game sets no best time.</source>
        <translation>Mit sofort angezeigten Fehlern gibt es keine Bestzeit.</translation>
    </message>
    <message>
        <source>Calendar</source>
        <translation>Kalender</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Analyse</translation>
    </message>
    <message>
        <source>You have solved this daily puzzle.</source>
        <translation>Dieses Tagesrätsel hast du gelöst.</translation>
    </message>
    <message>
        <source>You began this puzzle elsewhere, or met it in a race, so it sets no best time.</source>
        <translation>Du hast dieses Rätsel anderswo begonnen oder in einem Rennen gesehen. Darum zählt es nicht als Bestzeit.</translation>
    </message>
    <message>
        <source>Well done!</source>
        <translation>Gut gemacht!</translation>
    </message>
    <message>
        <source>Your first win at this level, and your first best time.</source>
        <translation>Dein erster Sieg auf dieser Stufe und deine erste Bestzeit.</translation>
    </message>
    <message>
        <source>Your first win at this level.</source>
        <translation>Dein erster Sieg auf dieser Stufe.</translation>
    </message>
    <message>
        <source>Challenge back</source>
        <extracomment>A button: sends one&apos;s own run to the player whose ghost one has just raced.</extracomment>
        <translation>Revanche</translation>
    </message>
    <message>
        <source>That is the setter&apos;s solution.</source>
        <translation>Das ist die Lösung des Autors.</translation>
    </message>
</context>
<context>
    <name>ninegrid::GameCaption</name>
    <message>
        <source>Daily puzzle of %1</source>
        <extracomment>%1 is a date.</extracomment>
        <translation>Tagesrätsel vom %1</translation>
    </message>
    <message>
        <source>%1 of %2 filled in %3</source>
        <extracomment>Cells filled, cells to fill, and the time on the game&apos;s clock.</extracomment>
        <translation>%1 von %2 ausgefüllt in %3</translation>
    </message>
    <message>
        <source>On the board now</source>
        <translation>Gerade auf dem Brett</translation>
    </message>
    <message>
        <source>Open in another window</source>
        <translation>In anderem Fenster offen</translation>
    </message>
    <message>
        <source>Played today</source>
        <translation>Heute gespielt</translation>
    </message>
    <message>
        <source>Played yesterday</source>
        <translation>Gestern gespielt</translation>
    </message>
    <message>
        <source>Played on %1</source>
        <extracomment>%1 is a date.</extracomment>
        <translation>Gespielt am %1</translation>
    </message>
</context>
<context>
    <name>ninegrid::GamesPage</name>
    <message>
        <source>Unfinished games</source>
        <translation>Offene Spiele</translation>
    </message>
    <message>
        <source>No unfinished games</source>
        <translation>Keine offenen Spiele</translation>
    </message>
    <message>
        <source>Start another puzzle whenever you like: the one you leave will wait here.</source>
        <translation>Beginne jederzeit ein anderes Rätsel: Das bisherige wartet dann hier.</translation>
    </message>
    <message>
        <source>Enter opens a game, and Delete deletes it.</source>
        <extracomment>Enter and Delete are keys.</extracomment>
        <translation>Die Eingabetaste öffnet ein Spiel, Entf löscht es.</translation>
    </message>
    <message>
        <source>That game is on the board. Start or open another to delete it.</source>
        <translation>Dieses Spiel ist auf dem Brett. Beginne oder öffne ein anderes, um es zu löschen.</translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) deleted.</source>
        <translation>
            <numerusform>%n Spiel gelöscht.</numerusform>
            <numerusform>%n Spiele gelöscht.</numerusform>
        </translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>That game is open in another Ninegrid window.</source>
        <translation>Dieses Spiel ist in einem anderen Ninegrid-Fenster offen.</translation>
    </message>
    <message>
        <source>That game is no longer there.</source>
        <translation>Dieses Spiel gibt es nicht mehr.</translation>
    </message>
</context>
<context>
    <name>ninegrid::GhostStrip</name>
    <message>
        <source>Finished %1</source>
        <extracomment>%1 is a time.</extracomment>
        <translation>Fertig %1</translation>
    </message>
    <message>
        <source>You</source>
        <extracomment>The player&apos;s own lane, beside a ghost&apos;s.</extracomment>
        <translation>Du</translation>
    </message>
    <message>
        <source>You beat %1 by %2!</source>
        <extracomment>%1 is the name of a ghost, and %2 a length of time.</extracomment>
        <translation>Du schlägst %1 um %2!</translation>
    </message>
    <message>
        <source>%1 was %2 quicker.</source>
        <extracomment>%1 is the name of a ghost, and %2 a length of time.</extracomment>
        <translation>%1 war %2 schneller.</translation>
    </message>
    <message>
        <source>A dead heat with %1!</source>
        <extracomment>%1 is the name of a ghost.</extracomment>
        <translation>Gleichauf mit %1!</translation>
    </message>
</context>
<context>
    <name>ninegrid::HelpPage</name>
    <message>
        <source>How to play</source>
        <translation>Spielanleitung</translation>
    </message>
    <message>
        <source>Fill every row, column and box with 1 to 9.</source>
        <translation>Fülle jede Zeile, jede Spalte und jeden Block mit 1 bis 9.</translation>
    </message>
    <message>
        <source>No digit may stand twice in any of them. The bold digits are given. Every puzzle has exactly one solution.</source>
        <translation>Keine Ziffer darf darin zweimal stehen. Die fetten Ziffern sind vorgegeben. Jedes Rätsel hat genau eine Lösung.</translation>
    </message>
    <message>
        <source>Write</source>
        <translation>Eintragen</translation>
    </message>
    <message>
        <source>Select a cell, then type a digit or press it on the pad. A digit that clashes with another turns red.</source>
        <translation>Wähle ein Feld und tippe eine Ziffer oder drücke sie im Ziffernfeld. Eine Ziffer im Konflikt mit einer anderen wird rot.</translation>
    </message>
    <message>
        <source>Make notes</source>
        <translation>Notizen machen</translation>
    </message>
    <message>
        <source>Not sure yet? Turn Notes on, or long-press a cell, to pencil in small digits. Drag across cells to note them all at once.</source>
        <translation>Noch unsicher? Schalte „Notizen“ ein oder drücke lange auf ein Feld, um kleine Ziffern zu notieren. Ziehe über mehrere Felder, um in allen zugleich zu notieren.</translation>
    </message>
    <message>
        <source>Stuck?</source>
        <translation>Du kommst nicht weiter?</translation>
    </message>
    <message>
        <source>Check marks your wrong digits. Hint first says where to look, then shows why, and only then writes the digit.</source>
        <translation>„Prüfen“ markiert deine falschen Ziffern. „Tipp“ sagt erst, wo du suchen sollst, zeigt dann, warum, und trägt erst danach die Ziffer ein.</translation>
    </message>
    <message>
        <source>Stop whenever you like</source>
        <translation>Jederzeit aufhören</translation>
    </message>
    <message>
        <source>Every move is saved. Starting another puzzle keeps this one under Unfinished games.</source>
        <translation>Jeder Zug wird gespeichert. Beginnst du ein anderes Rätsel, bleibt dieses unter „Offene Spiele“.</translation>
    </message>
    <message>
        <source>Race friends</source>
        <translation>Gegen Freunde antreten</translation>
    </message>
    <message>
        <source>Two to four players on the same network can race the same grid. One hosts a table, and the others join it in Ninegrid or in a phone’s browser.</source>
        <translation>Zwei bis vier Personen im selben Netzwerk lösen dasselbe Gitter um die Wette. Eine eröffnet einen Tisch, die anderen treten in Ninegrid oder im Browser ihres Handys bei.</translation>
    </message>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>Tastenkürzel</translation>
    </message>
    <message>
        <source>In a race</source>
        <translation>Im Rennen</translation>
    </message>
    <message>
        <source>The first to fill the grid wins, and the others get one more minute. A digit that clashes is refused, but no other wrong digit is pointed out: if you are stuck, something you wrote earlier is wrong.</source>
        <translation>Wer das Gitter zuerst füllt, gewinnt; die anderen haben noch eine Minute. Eine Ziffer mit Konflikt wird abgelehnt, andere Fehler werden nicht gezeigt: Wenn du feststeckst, ist eine frühere Ziffer falsch.</translation>
    </message>
    <message>
        <source>Unequal friends?</source>
        <translation>Ungleich starke Freunde?</translation>
    </message>
    <message>
        <source>At a Friendly table the slower players get extra givens, and everyone may finish. “Even it out” finds fair head starts by itself.</source>
        <translation>An einem Freundschaftstisch bekommen Langsamere zusätzliche Vorgaben, und alle dürfen fertig werden. „Ausgleichen“ findet faire Vorsprünge von selbst.</translation>
    </message>
    <message>
        <source>Take the course</source>
        <translation>Zum Kurs</translation>
    </message>
    <message>
        <source>A game with a hint sets no best time.</source>
        <translation>Mit einem Tipp gibt es keine Bestzeit.</translation>
    </message>
    <message>
        <source>The Edit menu can also reveal one cell, or the whole solution.</source>
        <translation>Im Menü „Bearbeiten“ kannst du auch ein Feld oder die ganze Lösung aufdecken.</translation>
    </message>
</context>
<context>
    <name>ninegrid::HintPanel</name>
    <message>
        <source>Close the hint</source>
        <translation>Tipp schließen</translation>
    </message>
    <message>
        <source>Previous step</source>
        <translation>Voriger Schritt</translation>
    </message>
    <message>
        <source>Rewind</source>
        <extracomment>A button: go back to the last position without a wrong digit.</extracomment>
        <translation>Rücksprung</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Tipp</translation>
    </message>
    <message>
        <source>Go back to the last position in which every digit was right</source>
        <translation>Zur letzten Stellung zurückkehren, in der jede Ziffer richtig war</translation>
    </message>
    <message>
        <source>Apply</source>
        <extracomment>A button: take what a step rules out from the notes. It has room for about nine letters.</extracomment>
        <translation>Anwenden</translation>
    </message>
    <message>
        <source>Make this step in my notes</source>
        <translation>Diesen Schritt in meinen Notizen ausführen</translation>
    </message>
</context>
<context>
    <name>ninegrid::HintWalk</name>
    <message>
        <source>step %1 of %2</source>
        <translation>Schritt %1 von %2</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Done</source>
        <extracomment>A button: close a hint.</extracomment>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Take back</source>
        <extracomment>A button: erase the wrong digit.</extracomment>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Write %1</source>
        <extracomment>A button. %1 is a digit.</extracomment>
        <translation>%1 setzen</translation>
    </message>
    <message>
        <source>Reveal</source>
        <extracomment>A button: show a digit of the solution.</extracomment>
        <translation>Aufdecken</translation>
    </message>
    <message>
        <source>Restore</source>
        <extracomment>A button: give a cell all its notes again.</extracomment>
        <translation>Erneuern</translation>
    </message>
</context>
<context>
    <name>ninegrid::HistoryPage</name>
    <message>
        <source>Show more</source>
        <translation>Mehr anzeigen</translation>
    </message>
    <message>
        <source>Open record…</source>
        <translation>Datei öffnen&#xa0;…</translation>
    </message>
    <message>
        <source>No races yet. Each one will be listed here with its replay.</source>
        <translation>Noch keine Rennen. Jedes erscheint hier mit seinem Replay.</translation>
    </message>
    <message>
        <source>Races</source>
        <extracomment>The heading of a list of past races.</extracomment>
        <translation>Rennen</translation>
    </message>
    <message numerus="yes">
        <source>%n race(s)</source>
        <translation>
            <numerusform>%n Rennen</numerusform>
            <numerusform>%n Rennen</numerusform>
        </translation>
    </message>
    <message>
        <source>Won %1 · drawn %2 · lost %3</source>
        <extracomment>How often the player has placed ahead of, level with and behind one opponent.</extracomment>
        <translation>Siege %1 · Remis %2 · Niederlagen %3</translation>
    </message>
    <message>
        <source>Head to head</source>
        <translation>Direkter Vergleich</translation>
    </message>
    <message>
        <source>Against %1</source>
        <translation>Gegen %1</translation>
    </message>
    <message>
        <source>unrated</source>
        <translation>ungewertet</translation>
    </message>
    <message>
        <source>Open a race record</source>
        <translation>Rennaufzeichnung öffnen</translation>
    </message>
    <message>
        <source>Race history</source>
        <translation>Frühere Rennen</translation>
    </message>
    <message>
        <source>You left that race before the end, so it has no replay.</source>
        <translation>Du hast dieses Rennen vor dem Ende verlassen, daher gibt es kein Replay.</translation>
    </message>
    <message>
        <source>Your quickest finishes with neither a hint nor a head start</source>
        <translation>Deine schnellsten Zeiten ohne Tipp und ohne Vorsprung</translation>
    </message>
    <message>
        <source>Personal bests</source>
        <translation>Bestzeiten</translation>
    </message>
    <message>
        <source>A race against a ghost is a solo game. Its review is under Solved games.</source>
        <translation>Ein Rennen gegen einen Geist ist ein Solospiel. Seine Analyse findest du unter „Gelöste Spiele“.</translation>
    </message>
    <message>
        <source>Against the ghost of %1</source>
        <extracomment>A past race. %1 is one name or a list of names.</extracomment>
        <translation>Gegen den Geist von %1</translation>
    </message>
</context>
<context>
    <name>ninegrid::HostPowers</name>
    <message>
        <source>Call last minute</source>
        <extracomment>A button with room for about 16 letters: the host gives those who are still racing one more minute.</extracomment>
        <translation>Letzte Minute</translation>
    </message>
    <message>
        <source>Skip to the result</source>
        <translation>Zum Ergebnis</translation>
    </message>
</context>
<context>
    <name>ninegrid::Invitation</name>
    <message>
        <source>Table code</source>
        <translation>Tischcode</translation>
    </message>
    <message>
        <source>Link copied</source>
        <translation>Link kopiert</translation>
    </message>
    <message>
        <source>Copy link</source>
        <translation>Link kopieren</translation>
    </message>
    <message>
        <source>None: anyone at home may join</source>
        <translation>Keiner: offen fürs Heimnetz</translation>
    </message>
    <message>
        <source>No network</source>
        <translation>Kein Netzwerk</translation>
    </message>
    <message>
        <source>Address and code</source>
        <extracomment>A button that unfolds them.</extracomment>
        <translation>Adresse und Code</translation>
    </message>
    <message>
        <source>Friends cannot join yet. Connect to the Wi-Fi that they use.</source>
        <translation>Freunde können noch nicht beitreten. Verbinde dich mit ihrem WLAN.</translation>
    </message>
    <message>
        <source>No phone has come yet? It must be on the same Wi-Fi as this computer, and not on guest Wi-Fi or mobile data. This computer’s firewall must allow Ninegrid.</source>
        <translation>Noch kein Handy da? Es muss im selben WLAN sein wie dieser Computer, nicht im Gäste-WLAN oder im Mobilfunknetz. Die Firewall dieses Computers muss Ninegrid zulassen.</translation>
    </message>
    <message>
        <source>Code for phones to scan</source>
        <translation>QR-Code für Handys</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>Adresse</translation>
    </message>
    <message>
        <source>Table code: %1</source>
        <extracomment>%1 is the word that a guest must give.</extracomment>
        <translation>Tischcode: %1</translation>
    </message>
    <message>
        <source>Phones scan the QR code, or open the address. Computers with Ninegrid find the table under Race.</source>
        <translation>Handys scannen den QR-Code oder öffnen die Adresse. Computer mit Ninegrid finden den Tisch unter „Rennen“.</translation>
    </message>
</context>
<context>
    <name>ninegrid::InvitationPage</name>
    <message>
        <source>Join with a phone</source>
        <translation>Mit dem Handy mitspielen</translation>
    </message>
</context>
<context>
    <name>ninegrid::KindCard</name>
    <message>
        <source>Every row, column and box holds 1 to 9 once.</source>
        <extracomment>The rule of each kind of puzzle, in one short line.</extracomment>
        <translation>1 bis 9 je einmal pro Zeile, Spalte und Block.</translation>
    </message>
    <message>
        <source>The digits in each cage add up to its sum.</source>
        <translation>Die Ziffern jedes Käfigs ergeben seine Summe.</translation>
    </message>
    <message>
        <source>Both diagonals hold 1 to 9 once too.</source>
        <translation>Auch beide Diagonalen enthalten 1 bis 9.</translation>
    </message>
    <message>
        <source>Regions of any shape replace the boxes.</source>
        <translation>Frei geformte Regionen ersetzen die Blöcke.</translation>
    </message>
    <message>
        <source>A shorter game, with the digits 1 to 6.</source>
        <translation>Ein kürzeres Spiel mit den Ziffern 1 bis 6.</translation>
    </message>
    <message>
        <source>A first puzzle, with the digits 1 to 4.</source>
        <translation>Ein erstes Rätsel mit den Ziffern 1 bis 4.</translation>
    </message>
    <message>
        <source>Needs forcing chains.</source>
        <translation>Braucht Forcing Chains.</translation>
    </message>
    <message>
        <source>Needs only a look at each box. About %1 min.</source>
        <extracomment>What the four levels take. %1 is a number of minutes.</extracomment>
        <translation>Ein Blick in jeden Block genügt. Etwa %1 Min.</translation>
    </message>
    <message>
        <source>Needs no notes. About %1 min.</source>
        <translation>Geht ohne Notizen. Etwa %1 Min.</translation>
    </message>
    <message>
        <source>Needs notes and pairs. About %1 min.</source>
        <translation>Braucht Notizen und Paare. Etwa %1 Min.</translation>
    </message>
    <message>
        <source>Needs patterns or chains. About %1 min.</source>
        <translation>Braucht Muster oder Ketten. Etwa %1 Min.</translation>
    </message>
    <message>
        <source>Digits rise along each thermometer.</source>
        <translation>Auf jedem Thermometer steigen die Ziffern.</translation>
    </message>
    <message>
        <source>An arrow’s digits add up to its circle.</source>
        <translation>Im Kreis steht die Summe seines Pfeils.</translation>
    </message>
    <message>
        <source>White dots mean one apart, black ones double.</source>
        <translation>Weißer Punkt: Abstand 1. Schwarzer: doppelt.</translation>
    </message>
</context>
<context>
    <name>ninegrid::Language</name>
    <message>
        <source>English</source>
        <extracomment>The name of this file&apos;s language, in that language.</extracomment>
        <translation>Deutsch</translation>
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
        <translation>Deine Tische kennen diese Personen beim Namen. Sie behalten ihre Farbe, und „Ausgleichen“ richtet sich nach ihrem bisherigen Tempo.</translation>
    </message>
    <message>
        <source>Forget</source>
        <translation>Vergessen</translation>
    </message>
    <message>
        <source>Forget %1</source>
        <extracomment>%1 is a player&apos;s name.</extracomment>
        <translation>%1 vergessen</translation>
    </message>
    <message numerus="yes">
        <source>%n race(s)</source>
        <translation>
            <numerusform>%n Rennen</numerusform>
            <numerusform>%n Rennen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n win(s)</source>
        <translation>
            <numerusform>%n Sieg</numerusform>
            <numerusform>%n Siege</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n cup(s)</source>
        <translation>
            <numerusform>%n Pokal</numerusform>
            <numerusform>%n Pokale</numerusform>
        </translation>
    </message>
    <message>
        <source>Forget %1 for good, with their wins, cups and pace?</source>
        <extracomment>%1 is a player&apos;s name.</extracomment>
        <translation>%1 endgültig vergessen, samt Siegen, Pokalen und Tempo?</translation>
    </message>
    <message>
        <source>Yes, forget</source>
        <translation>Ja, vergessen</translation>
    </message>
    <message>
        <source>Nobody has raced at your tables yet. Whoever does is listed here, with their wins and cups. The league of a friend’s table is on their computer.</source>
        <translation>An deinen Tischen ist noch niemand angetreten. Wer es tut, steht hier mit Siegen und Pokalen. Die Liga eines fremden Tisches liegt auf dessen Computer.</translation>
    </message>
</context>
<context>
    <name>ninegrid::LessonText</name>
    <message>
        <source>When a row, a column or a box has only one empty cell, that cell takes the one digit that is still missing there.</source>
        <translation>Ist in einer Zeile, einer Spalte oder einem Block nur ein Feld leer, kommt dort die eine Ziffer hinein, die noch fehlt.</translation>
    </message>
    <message>
        <source>Look for a row, column or box that is almost full. Count from 1 to 9 along it, and the digit that you cannot find is the answer. Look again after each digit that you write, because it may leave another one almost full.</source>
        <translation>Suche eine Zeile, eine Spalte oder einen Block, wo fast alles gefüllt ist. Zähle dort von 1 bis 9: Die Ziffer, die du nicht findest, ist die Antwort. Sieh nach jeder eingetragenen Ziffer wieder nach, denn nun kann anderswo nur noch eine fehlen.</translation>
    </message>
    <message>
        <source>Choose one digit, and ask where it can go in one box. Often all the empty cells but one are blocked, because that digit is already in their row or column. Then it goes in the cell that is left. On the board, the lines show what blocks each crossed-out cell.</source>
        <translation>Wähle eine Ziffer und frage dich, wo sie in einem Block stehen kann. Oft sind alle leeren Felder bis auf eines gesperrt, weil die Ziffer schon in ihrer Zeile oder Spalte steht. Dann gehört sie in das übrige Feld. Auf dem Brett zeigen die Linien, was jedes durchgestrichene Feld sperrt.</translation>
    </message>
    <message>
        <source>The box must hold the digit somewhere, and a digit cannot stand twice in a row or column. So when only one cell is not blocked, the digit must be there, even if other digits would seem to fit that cell too. That is why it is called hidden. It works for a row or a column just as for a box.</source>
        <translation>Irgendwo im Block muss die Ziffer stehen, und in einer Zeile oder Spalte darf sie nicht zweimal vorkommen. Ist also nur ein Feld nicht gesperrt, gehört sie dorthin, auch wenn dort scheinbar noch andere Ziffern passen. Darum heißt dieser Einer versteckt. Das gilt für eine Zeile oder Spalte genauso wie für einen Block.</translation>
    </message>
    <message>
        <source>Start with a digit that is on the board many times. Follow the rows and columns of those digits with your eye into a box that lacks it, and see which empty cells they miss. When the boxes give nothing, try rows and columns that have few empty cells.</source>
        <translation>Beginne mit einer Ziffer, die schon oft auf dem Brett steht. Folge ihren Zeilen und Spalten mit den Augen in einen Block, dem sie fehlt, und sieh nach, welche leeren Felder sie nicht treffen. Geben die Blöcke nichts her, versuche Zeilen und Spalten mit wenigen leeren Feldern.</translation>
    </message>
    <message>
        <source>A digit cannot stand twice in a row, column or box, so none of those eight can go in the cell. The cell must hold something, and only one digit is left. It is called naked because nothing else fits there to hide it.</source>
        <translation>Eine Ziffer darf in Zeile, Spalte oder Block nicht zweimal stehen, also passt keine dieser acht in das Feld. Etwas muss aber hinein, und nur eine Ziffer ist übrig. Dieser Einer heißt nackt, weil dort nichts anderes passt, das ihn verstecken könnte.</translation>
    </message>
    <message>
        <source>Look at cells where a well-filled row crosses a well-filled column or box. Count from 1 to 9, and pass over each digit that you find in any of the three. If you are left with two digits, move on to another cell.</source>
        <translation>Sieh dir Felder an, in denen eine gut gefüllte Zeile auf eine gut gefüllte Spalte oder einen solchen Block trifft. Zähle von 1 bis 9 und überspringe jede Ziffer, die du in Zeile, Spalte oder Block findest. Bleiben zwei Ziffern übrig, geh zu einem anderen Feld.</translation>
    </message>
    <message>
        <source>Sometimes a digit has two or three possible cells in a box, and they all lie in the same row. They point along that row: you can cross the digit out in the rest of the row, outside the box. It works for a column too.</source>
        <translation>Manchmal hat eine Ziffer in einem Block zwei oder drei mögliche Felder, und alle liegen in derselben Zeile. Sie zeigen diese Zeile entlang: Im Rest der Zeile, außerhalb des Blocks, kannst du die Ziffer streichen. Das geht auch mit einer Spalte.</translation>
    </message>
    <message>
        <source>The box must hold the digit. You do not yet know in which of those cells, but whichever it is, it will be in that row. A row holds each digit only once, so no other cell of the row can have it.</source>
        <translation>Der Block muss die Ziffer enthalten. Du weißt noch nicht, in welchem dieser Felder, aber auf jeden Fall in dieser Zeile. Eine Zeile enthält jede Ziffer nur einmal, also kann kein anderes Feld der Zeile sie haben.</translation>
    </message>
    <message>
        <source>Take one box and one digit at a time, and find that digit among the box’s notes. If all its places line up, follow the line out of the box and look for the same digit in the notes there.</source>
        <translation>Nimm dir jeweils einen Block und eine Ziffer vor und suche sie in den Notizen des Blocks. Liegen all ihre Plätze auf einer Linie, folge dieser aus dem Block hinaus und suche dort dieselbe Ziffer in den Notizen.</translation>
    </message>
    <message>
        <source>Sometimes a digit has two or three possible cells in a row, and they all lie in the same box. The row claims the digit: you can cross it out in the rest of that box. It works for a column too.</source>
        <translation>Manchmal hat eine Ziffer in einer Zeile zwei oder drei mögliche Felder, und alle liegen im selben Block. Die Zeile beansprucht die Ziffer für sich: Im Rest dieses Blocks kannst du sie streichen. Das geht auch mit einer Spalte.</translation>
    </message>
    <message>
        <source>The row must hold the digit, and it can only do so inside that box. A box holds each digit only once, so the box’s cells in other rows cannot have it. This is Pointing the other way round: there you start from a box and clear a row, and here you start from a row and clear a box.</source>
        <translation>Die Zeile muss die Ziffer enthalten, und das geht nur in diesem Block. Ein Block enthält jede Ziffer nur einmal, also können seine Felder in den anderen Zeilen sie nicht haben. Das ist die Umkehrung von „Zeigende Kandidaten“: Dort gehst du vom Block aus und streichst in der Zeile, hier gehst du von der Zeile aus und streichst im Block.</translation>
    </message>
    <message>
        <source>Take one row or column and one digit at a time, and find that digit among its notes. If all its places are in one box, look for the same digit in the other cells of that box.</source>
        <translation>Nimm dir jeweils eine Zeile oder Spalte und eine Ziffer vor und suche sie dort in den Notizen. Liegen all ihre Plätze in einem Block, suche dieselbe Ziffer in den anderen Feldern dieses Blocks.</translation>
    </message>
    <message>
        <source>Two cells in the same row, column or box each have just two candidates, and they are the same two. Then you can cross both digits out in all the other cells of that row, column or box.</source>
        <translation>Zwei Felder in derselben Zeile, derselben Spalte oder demselben Block haben nur je zwei Kandidaten, und zwar dieselben. Dann kannst du beide Ziffern in allen anderen Feldern dort streichen.</translation>
    </message>
    <message>
        <source>Look for cells with exactly two notes. For each, glance along its row, its column and its box for a twin with the same two.</source>
        <translation>Suche Felder mit genau zwei Notizen. Halte bei jedem in seiner Zeile, seiner Spalte und seinem Block Ausschau nach einem Zwilling mit denselben beiden.</translation>
    </message>
    <message>
        <source>In one row, column or box, two digits can go only in the same two cells. Then you can cross out all the other candidates in those two cells.</source>
        <translation>In einer Zeile, einer Spalte oder einem Block passen zwei Ziffern nur in dieselben zwei Felder. Dann kannst du in diesen beiden Feldern alle anderen Kandidaten streichen.</translation>
    </message>
    <message>
        <source>Both digits must go somewhere, and those two cells are all that they have. So one takes one cell and one takes the other, which leaves no room for a third digit. The pair is called hidden because other notes stand around it.</source>
        <translation>Beide Ziffern müssen irgendwo stehen, und sie haben nur diese zwei Felder. Also nimmt jede eines davon, und für eine dritte Ziffer bleibt kein Platz. Das Paar heißt versteckt, weil andere Notizen darum herum stehen.</translation>
    </message>
    <message>
        <source>In a row, column or box, count the places of each missing digit. Remember the digits that have just two places. If two of them have the same two, you have found a pair.</source>
        <translation>Zähle in einer Zeile, einer Spalte oder einem Block die Plätze jeder fehlenden Ziffer. Merke dir die Ziffern mit nur zwei Plätzen. Haben zwei von ihnen dieselben beiden, hast du ein Paar gefunden.</translation>
    </message>
    <message>
        <source>The three cells need three different digits, and they have only those three to choose from. So they use up all of them, in some order, and leave none for another cell there.</source>
        <translation>Die drei Felder brauchen drei verschiedene Ziffern und haben nur diese drei zur Wahl. Also verbrauchen sie alle, in irgendeiner Reihenfolge, und für ein anderes Feld dort bleibt keine.</translation>
    </message>
    <message>
        <source>Look at cells with two or three notes. Take two that have only three digits between them, and search the same row, column or box for a third cell that adds no new digit.</source>
        <translation>Sieh dir Felder mit zwei oder drei Notizen an. Nimm zwei, die zusammen nur drei Ziffern haben, und suche in derselben Zeile, derselben Spalte oder demselben Block ein drittes, das keine neue Ziffer mitbringt.</translation>
    </message>
    <message>
        <source>All three digits must go somewhere, and those three cells are all that they have. So they fill them, and leave no room for a fourth digit.</source>
        <translation>Alle drei Ziffern müssen irgendwo stehen, und sie haben nur diese drei Felder. Also füllen sie diese, und für eine vierte Ziffer bleibt kein Platz.</translation>
    </message>
    <message>
        <source>In a row, column or box with many empty cells, list the digits that have only two or three places. Then see whether three of them keep to the same three cells.</source>
        <translation>Nimm eine Zeile, eine Spalte oder einen Block mit vielen leeren Feldern und sammle die Ziffern, die dort nur zwei oder drei Plätze haben. Prüfe dann, ob sich drei davon auf dieselben drei Felder beschränken.</translation>
    </message>
    <message>
        <source>In two different rows, a digit has only two possible cells, and they are in the same two columns. The four cells form the corners of a rectangle. Then you can cross the digit out in the rest of those two columns. It also works with rows and columns swapped.</source>
        <translation>In zwei Zeilen hat eine Ziffer nur je zwei mögliche Felder, und diese liegen in denselben zwei Spalten. Die vier Felder bilden die Ecken eines Rechtecks. Dann kannst du die Ziffer im Rest dieser beiden Spalten streichen. Das geht auch mit vertauschten Zeilen und Spalten.</translation>
    </message>
    <message>
        <source>A Swordfish is an X-Wing with three rows. In each of them, a digit can go only in the same three columns, though it need not fit in all three. Then you can cross the digit out in the rest of those columns. It also works with rows and columns swapped.</source>
        <translation>Ein Schwertfisch ist ein X-Wing mit drei Zeilen. In jeder davon passt eine Ziffer nur in dieselben drei Spalten, wenn auch nicht unbedingt in alle drei. Dann kannst du die Ziffer im Rest dieser Spalten streichen. Das geht auch mit vertauschten Zeilen und Spalten.</translation>
    </message>
    <message>
        <source>Each of the three rows needs the digit, and no two can have it in the same column. So between them they put it into all three columns, and no other cell of those columns can have it.</source>
        <translation>Jede der drei Zeilen braucht die Ziffer, und keine zwei können sie in derselben Spalte haben. Zusammen bringen sie die Ziffer also in alle drei Spalten, und kein anderes Feld dieser Spalten kann sie haben.</translation>
    </message>
    <message>
        <source>Look at one digit at a time, and find the rows in which it has two or three places. See whether three such rows use only three columns between them. Then try the columns.</source>
        <translation>Nimm dir jeweils eine Ziffer vor und suche die Zeilen, in denen sie zwei oder drei Plätze hat. Prüfe, ob drei solche Zeilen zusammen nur drei Spalten nutzen. Versuche es dann mit den Spalten.</translation>
    </message>
    <message>
        <source>Several cells have the same two candidates, and form a chain in which each sees the next: the two share a row, column or box. If the chain has four, six or eight cells, you can cross both digits out in any cell that sees both of its ends.</source>
        <translation>Mehrere Felder haben dieselben zwei Kandidaten und bilden eine Kette, in der jedes das nächste sieht: Die beiden teilen Zeile, Spalte oder Block. Hat die Kette vier, sechs oder acht Felder, kannst du beide Ziffern in jedem Feld streichen, das beide Enden sieht.</translation>
    </message>
    <message>
        <source>Neighbours in the chain must differ, so the two digits take turns along it. After an even number of cells, the last has the digit that the first does not. So the ends hold both digits between them, just as a naked pair does.</source>
        <translation>Nachbarn in der Kette müssen verschieden sein, also wechseln sich die beiden Ziffern ab. Nach einer geraden Zahl von Feldern hat das letzte die Ziffer, die das erste nicht hat. Die Enden enthalten also zusammen beide Ziffern, genau wie ein nacktes Paar.</translation>
    </message>
    <message>
        <source>Look for four or more cells with the same two notes. Walk from one to the next, saying “this, that, this, that”, and look where a “this” and a “that” both see the same cell.</source>
        <translation>Suche vier oder mehr Felder mit denselben zwei Notizen. Geh von einem zum nächsten, sag dabei „dies, das, dies, das“ und achte darauf, wo ein „dies“ und ein „das“ dasselbe Feld sehen.</translation>
    </message>
    <message>
        <source>In two rows, a digit has only two possible cells each. One cell of each row lies in the same column: they are the base. The other two are the tips. You can cross the digit out in any cell that sees both tips, that is, shares a row, column or box with each. It also works with rows and columns swapped.</source>
        <translation>In zwei Zeilen hat eine Ziffer nur je zwei mögliche Felder. Je eines davon liegt in derselben Spalte: Sie sind die Basis. Die anderen beiden sind die Spitzen. Du kannst die Ziffer in jedem Feld streichen, das beide Spitzen sieht, also mit jeder von ihnen Zeile, Spalte oder Block teilt. Das geht auch mit vertauschten Zeilen und Spalten.</translation>
    </message>
    <message>
        <source>The two cells of the base share a column, so at most one of them has the digit. A row that does not have it at the base must have it at the tip. So at least one tip has the digit, and a cell that sees both cannot.</source>
        <translation>Die beiden Felder der Basis liegen in einer Spalte, also hat höchstens eines die Ziffer. Eine Zeile, die sie nicht an der Basis hat, muss sie an der Spitze haben. Also hat mindestens eine Spitze die Ziffer, und ein Feld, das beide sieht, kann sie nicht haben.</translation>
    </message>
    <message>
        <source>Search as for an X-Wing. When two rows line up at one end but not at the other, look at the cells in the boxes of the two tips.</source>
        <translation>Suche wie nach einem X-Wing. Stimmen zwei Zeilen an einem Ende überein, am anderen aber nicht, sieh dir die Felder in den Blöcken der beiden Spitzen an.</translation>
    </message>
    <message>
        <source>A digit has only two possible cells in a row, and only two in a column. These are the kite’s strings, and one end of each lies in the same box. You can cross the digit out in the cell that is in line with both of the far ends.</source>
        <translation>Eine Ziffer hat in einer Zeile nur zwei mögliche Felder und in einer Spalte ebenfalls. Das sind die Schnüre des Drachens (englisch „Kite“), und je ein Ende liegt im selben Block. Du kannst die Ziffer in dem Feld streichen, das mit beiden fernen Enden auf einer Linie liegt.</translation>
    </message>
    <message>
        <source>The two ends in the box cannot both have the digit. A string that does not have it at that end must have it at its far end. So at least one far end has the digit, and the cell in line with both cannot.</source>
        <translation>Die beiden Enden im Block können nicht beide die Ziffer haben. Eine Schnur, die sie nicht an diesem Ende hat, muss sie am fernen Ende haben. Also hat mindestens ein fernes Ende die Ziffer, und das Feld, das mit beiden auf einer Linie liegt, kann sie nicht haben.</translation>
    </message>
    <message>
        <source>For one digit, find a row and a column that each have exactly two places for it. If they each have one in the same box, follow the far ends to where their row and column cross.</source>
        <translation>Suche für eine Ziffer eine Zeile und eine Spalte, in denen sie genau zwei Plätze hat. Liegt je einer davon im selben Block, folge den fernen Enden bis dorthin, wo sich ihre Zeile und Spalte kreuzen.</translation>
    </message>
    <message>
        <source>Look only at cells with two notes. Try each as the pivot: does it see one cell with its first digit and one with its second, which both have the same other digit?</source>
        <translation>Sieh dir nur Felder mit zwei Notizen an. Probiere jedes als Angelpunkt: Sieht es ein Feld mit seiner ersten Ziffer und eines mit seiner zweiten, die beide dieselbe weitere Ziffer haben?</translation>
    </message>
    <message>
        <source>In one box, all the places of a digit lie in one row and one column, like a cross or an L. Outside the box, another row has only two places for the digit, and one of them is in that column. You can cross the digit out where the column of its other place meets the box’s row. It also works with rows and columns swapped.</source>
        <translation>In einem Block liegen alle Plätze einer Ziffer in einer Zeile und einer Spalte, wie ein Kreuz oder ein L. Außerhalb des Blocks hat eine andere Zeile nur zwei Plätze für die Ziffer, einen davon in jener Spalte. Du kannst die Ziffer dort streichen, wo die Spalte des anderen Platzes auf die Zeile des Blocks trifft. Das geht auch mit vertauschten Zeilen und Spalten.</translation>
    </message>
    <message>
        <source>The outside row has the digit in one of its two places. If it is the far one, the cell in question is in the same column. If it is the one in line with the box, it blocks the box’s column, so the box must have the digit in its row, and the cell is in that row. Either way the cell cannot have it.</source>
        <translation>Die äußere Zeile hat die Ziffer an einem ihrer zwei Plätze. Ist es der ferne, liegt das fragliche Feld in derselben Spalte. Ist es der auf der Linie des Blocks, sperrt er dessen Spalte. Dann muss der Block die Ziffer in seiner Zeile haben, und in dieser liegt auch das Feld. So oder so kann es die Ziffer nicht haben.</translation>
    </message>
    <message>
        <source>For one digit, look for a box in which four cells that form a rectangle lack it: the empty rectangle. Follow the arms of what is left, and look for a row or column with just two places that ends on one of them.</source>
        <translation>Suche für eine Ziffer einen Block, in dem sie in vier Feldern fehlt, die ein Rechteck bilden: das leere Rechteck. Folge den Armen, die übrig bleiben, und suche eine Zeile oder Spalte mit nur zwei Plätzen, die auf einem der Arme endet.</translation>
    </message>
    <message>
        <source>This is almost an X-Wing, but one of its rows has one or two extra places for the digit, in the same box as a corner. They are called the fin. You can still cross the digit out in the X-Wing’s columns, but only inside the box of the fin.</source>
        <translation>Das ist fast ein X-Wing, aber eine seiner Zeilen hat ein oder zwei zusätzliche Plätze für die Ziffer, im selben Block wie eine Ecke. Sie heißen Flosse. Du kannst die Ziffer trotzdem in den Spalten des X-Wings streichen, aber nur im Block der Flosse.</translation>
    </message>
    <message>
        <source>If the fin does not have the digit, what is left is a plain X-Wing, which clears its columns. If the fin has it, no other cell of that box can. A cell that is in one of the columns and in that box loses the digit in both cases.</source>
        <translation>Hat die Flosse die Ziffer nicht, bleibt ein gewöhnlicher X-Wing, der sie aus seinen Spalten streicht. Hat die Flosse sie, kann kein anderes Feld dieses Blocks sie haben. Ein Feld, das in einer der Spalten und in diesem Block liegt, verliert die Ziffer in beiden Fällen.</translation>
    </message>
    <message>
        <source>Whenever an X-Wing is spoilt by an extra place, check whether that place shares a box with a corner. The corner itself may even be filled already.</source>
        <translation>Wenn ein zusätzlicher Platz einen X-Wing verdirbt, prüfe, ob er im selben Block wie eine Ecke liegt. Die Ecke selbst darf sogar schon gefüllt sein.</translation>
    </message>
    <message>
        <source>Find two cells with the same two notes that do not see each other. If a cell that sees both has one of those digits, look for two places of the other digit that join them.</source>
        <translation>Suche zwei Felder mit denselben zwei Notizen, die einander nicht sehen. Hat ein Feld, das beide sieht, eine dieser Ziffern, suche zwei Plätze der anderen Ziffer, die die beiden verbinden.</translation>
    </message>
    <message>
        <source>Four empty cells form a rectangle that lies in just two boxes. Three of its corners have only the same two candidates. Then you can cross both of these digits out in the fourth corner.</source>
        <translation>Vier leere Felder bilden ein Rechteck, das in nur zwei Blöcken liegt. Drei seiner Ecken haben nur dieselben zwei Kandidaten. Dann kannst du diese beiden Ziffern in der vierten Ecke streichen.</translation>
    </message>
    <message>
        <source>If all four corners ended up with those two digits, you could swap them round, and every row, column and box would still be right. The puzzle would have two solutions. But it has only one, so the fourth corner must hold something else.</source>
        <translation>Stünden am Ende in allen vier Ecken diese zwei Ziffern, könntest du sie vertauschen, und alle Zeilen, Spalten und Blöcke würden noch stimmen. Das Rätsel hätte zwei Lösungen. Es hat aber nur eine, also muss in der vierten Ecke etwas anderes stehen.</translation>
    </message>
    <message>
        <source>Look for three cells with the same two notes that make an L. Check that the rectangle lies in two boxes and not in four, and then look at the fourth corner.</source>
        <translation>Suche drei Felder mit denselben zwei Notizen, die ein L bilden. Prüfe, dass das Rechteck in zwei Blöcken liegt und nicht in vier, und sieh dir dann die vierte Ecke an.</translation>
    </message>
    <message>
        <source>Four empty cells form a rectangle in two boxes. Two neighbouring corners have only the same two candidates. The other two have those and one extra digit, the same in both. You can cross that digit out in any cell that shares a row, column or box with both of them.</source>
        <translation>Vier leere Felder bilden ein Rechteck in zwei Blöcken. Zwei benachbarte Ecken haben nur dieselben zwei Kandidaten. Die anderen beiden haben diese und eine zusätzliche Ziffer, beide dieselbe. Du kannst diese Ziffer in jedem Feld streichen, das mit beiden Zeile, Spalte oder Block teilt.</translation>
    </message>
    <message>
        <source>If the four corners held only the pair, its digits could swap places, and the puzzle would have two solutions. It has only one, so one of those two corners must hold the extra digit.</source>
        <translation>Stünde in den vier Ecken nur das Paar, könnten seine Ziffern die Plätze tauschen, und das Rätsel hätte zwei Lösungen. Es hat nur eine, also muss in einer der beiden Ecken die zusätzliche Ziffer stehen.</translation>
    </message>
    <message>
        <source>Start from two cells with the same two notes in one row or column. Look across for two cells that complete a rectangle and have the same three notes.</source>
        <translation>Beginne mit zwei Feldern in einer Zeile oder Spalte, die dieselben zwei Notizen haben. Suche gegenüber zwei Felder, die das Rechteck vervollständigen und dieselben drei Notizen haben.</translation>
    </message>
    <message>
        <source>Four empty cells form a rectangle in two boxes, and two neighbouring corners have only the same two candidates. In a row, column or box that the other two corners share, one digit of that pair fits nowhere else. Then you can cross the pair’s other digit out in both of them.</source>
        <translation>Vier leere Felder bilden ein Rechteck in zwei Blöcken, und zwei benachbarte Ecken haben nur dieselben zwei Kandidaten. In einer Zeile, einer Spalte oder einem Block mit den beiden anderen Ecken passt eine Ziffer dieses Paars nirgends sonst. Dann kannst du die andere Ziffer des Paars in diesen beiden Ecken streichen.</translation>
    </message>
    <message>
        <source>One of those two corners must hold the first digit. If the other held the second, all four corners would have only the pair. Its digits could then swap places, and the puzzle would have two solutions. It has only one.</source>
        <translation>In einer dieser beiden Ecken muss die erste Ziffer stehen. Stünde in der anderen die zweite, hätten alle vier Ecken nur das Paar. Seine Ziffern könnten dann die Plätze tauschen, und das Rätsel hätte zwei Lösungen. Es hat aber nur eine.</translation>
    </message>
    <message>
        <source>Start from two cells with the same two notes in one row or column, and find the two that complete the rectangle. Then count the places of each digit of the pair in their row, column or box.</source>
        <translation>Beginne mit zwei Feldern in einer Zeile oder Spalte, die dieselben zwei Notizen haben, und suche die beiden, die das Rechteck vervollständigen. Zähle dann in deren Zeile, Spalte oder Block die Plätze jeder Ziffer des Paars.</translation>
    </message>
    <message>
        <source>Four empty cells form a rectangle in two boxes. Two neighbouring corners have only the same two candidates, and the other two have some extra digits. Treat those two as a single cell that has just the extra digits. If it makes a naked pair or triple with other cells, you can cross out what that rules out.</source>
        <translation>Vier leere Felder bilden ein Rechteck in zwei Blöcken. Zwei benachbarte Ecken haben nur dieselben zwei Kandidaten, die anderen beiden noch zusätzliche Ziffern. Behandle diese beiden wie ein einziges Feld, das nur die zusätzlichen Ziffern hat. Bildet es mit anderen Feldern ein nacktes Paar oder einen nackten Dreier, kannst du streichen, was dadurch entfällt.</translation>
    </message>
    <message>
        <source>If the four corners held only the pair, its digits could swap places, and the puzzle would have two solutions. So one of the two corners must hold an extra digit. It does not matter which corner, because both lie in the same row, column or box as the other cells.</source>
        <translation>Stünde in den vier Ecken nur das Paar, könnten seine Ziffern die Plätze tauschen, und das Rätsel hätte zwei Lösungen. Also muss in einer der beiden Ecken eine zusätzliche Ziffer stehen. In welcher, ist egal, denn beide liegen in derselben Zeile, derselben Spalte oder demselben Block wie die anderen Felder.</translation>
    </message>
    <message>
        <source>When a rectangle has two or three different extra digits, look along the row, column or box of those corners for cells that have only these digits.</source>
        <translation>Hat ein Rechteck zwei oder drei verschiedene zusätzliche Ziffern, suche in Zeile, Spalte oder Block dieser Ecken nach Feldern, die nur diese Ziffern haben.</translation>
    </message>
    <message>
        <source>Four empty cells form a rectangle in two boxes, and one corner has only two candidates. In the row and in the column of the opposite corner, one of these digits fits only in the rectangle. Then you can cross the other digit out in that opposite corner.</source>
        <translation>Vier leere Felder bilden ein Rechteck in zwei Blöcken, und eine Ecke hat nur zwei Kandidaten. In der Zeile und in der Spalte der gegenüberliegenden Ecke passt eine dieser Ziffern nur ins Rechteck. Dann kannst du die andere Ziffer in der gegenüberliegenden Ecke streichen.</translation>
    </message>
    <message>
        <source>If the opposite corner held the other digit, the first would have to go in both corners beside it, and that would settle the last corner too. All four would hold only the pair. Its digits could then swap places, and the puzzle would have two solutions.</source>
        <translation>Stünde in der gegenüberliegenden Ecke die andere Ziffer, müsste die erste in beide Ecken daneben, und damit stünde auch die letzte Ecke fest. Alle vier hätten nur das Paar. Seine Ziffern könnten dann die Plätze tauschen, und das Rätsel hätte zwei Lösungen.</translation>
    </message>
    <message>
        <source>Start from a cell with two notes, and find a rectangle whose corners all have both among theirs. Then count the places of each digit in the row and the column of the opposite corner.</source>
        <translation>Beginne bei einem Feld mit zwei Notizen und suche ein Rechteck, in dessen Ecken überall beide notiert sind. Zähle dann die Plätze jeder Ziffer in der Zeile und der Spalte der gegenüberliegenden Ecke.</translation>
    </message>
    <message>
        <source>Where a digit has only two places in a row, column or box, give them different colours. Go on from each coloured cell in the same way. You can cross the digit out in any cell that sees both colours, that is, shares a row, column or box with each. And if two cells of one colour see each other, you can cross it out in all cells of that colour.</source>
        <translation>Hat eine Ziffer in Zeile, Spalte oder Block nur zwei Plätze, gib ihnen verschiedene Farben. Mach von jedem gefärbten Feld aus genauso weiter. Du kannst die Ziffer in jedem Feld streichen, das beide Farben sieht, also mit jeder von ihnen Zeile, Spalte oder Block teilt. Und wenn zwei Felder einer Farbe einander sehen, kannst du sie in allen Feldern dieser Farbe streichen.</translation>
    </message>
    <message>
        <source>Of two such places exactly one has the digit. So the digit is in all the cells of one colour and in none of the other. A cell that sees both colours sees the digit either way. A colour that would put it twice in a row, column or box must be the false one.</source>
        <translation>Von zwei solchen Plätzen hat genau einer die Ziffer. Sie steht also in allen Feldern der einen Farbe und in keinem der anderen. Ein Feld, das beide Farben sieht, sieht die Ziffer so oder so. Eine Farbe, die sie zweimal in Zeile, Spalte oder Block brächte, muss die falsche sein.</translation>
    </message>
    <message>
        <source>Choose a digit that has exactly two places in many rows, columns and boxes. In a game, mark the cells with two colours, and then look at the places that are left uncoloured.</source>
        <translation>Wähle eine Ziffer, die in vielen Zeilen, Spalten und Blöcken genau zwei Plätze hat. Markiere im Spiel die Felder mit zwei Farben und sieh dir dann die Plätze an, die ungefärbt bleiben.</translation>
    </message>
    <message>
        <source>Start from a cell with two notes. In a row, column or box nearby, look for three cells that have those two digits and only two more.</source>
        <translation>Beginne bei einem Feld mit zwei Notizen. Suche in einer Zeile, einer Spalte oder einem Block in der Nähe drei Felder, die diese zwei Ziffern und nur zwei weitere haben.</translation>
    </message>
    <message>
        <source>Four cells in the same row, column or box have only four different candidates between them. Then you can cross those four digits out in all the other cells there. A cell need not have all four.</source>
        <translation>Vier Felder in derselben Zeile, derselben Spalte oder demselben Block haben zusammen nur vier verschiedene Kandidaten. Dann kannst du diese vier Ziffern in allen anderen Feldern dort streichen. Nicht jedes Feld muss alle vier haben.</translation>
    </message>
    <message>
        <source>The four cells need four different digits, and they have only those four to choose from. So they use up all of them, and leave none for another cell there.</source>
        <translation>Die vier Felder brauchen vier verschiedene Ziffern und haben nur diese vier zur Wahl. Also verbrauchen sie alle, und für ein anderes Feld dort bleibt keine.</translation>
    </message>
    <message>
        <source>Try rows, columns and boxes with eight or nine empty cells. Gather the cells with the fewest notes, and count how many different digits they have.</source>
        <translation>Versuche Zeilen, Spalten und Blöcke mit acht oder neun leeren Feldern. Nimm die Felder mit den wenigsten Notizen zusammen und zähle, wie viele verschiedene Ziffern sie haben.</translation>
    </message>
    <message>
        <source>A Jellyfish is an X-Wing with four rows. In each of them, a digit can go only in the same four columns, though it need not fit in all four. Then you can cross the digit out in the rest of those columns. It also works with rows and columns swapped.</source>
        <translation>Ein Jellyfish ist ein X-Wing mit vier Zeilen. In jeder davon passt eine Ziffer nur in dieselben vier Spalten, wenn auch nicht unbedingt in alle vier. Dann kannst du die Ziffer im Rest dieser Spalten streichen. Das geht auch mit vertauschten Zeilen und Spalten.</translation>
    </message>
    <message>
        <source>Each of the four rows needs the digit, and no two can have it in the same column. So between them they put it into all four columns, and no other cell of those columns can have it.</source>
        <translation>Jede der vier Zeilen braucht die Ziffer, und keine zwei können sie in derselben Spalte haben. Zusammen bringen sie die Ziffer also in alle vier Spalten, und kein anderes Feld dieser Spalten kann sie haben.</translation>
    </message>
    <message>
        <source>Choose a digit that is hardly on the board yet. Find the rows in which it has two to four places, and see whether four of them use only four columns between them.</source>
        <translation>Wähle eine Ziffer, die noch kaum auf dem Brett steht. Suche die Zeilen, in denen sie zwei bis vier Plätze hat, und prüfe, ob vier davon zusammen nur vier Spalten nutzen.</translation>
    </message>
    <message>
        <source>In one row, column or box, four digits can go only in the same four cells. Then you can cross out all the other candidates in those four cells.</source>
        <translation>In einer Zeile, einer Spalte oder einem Block passen vier Ziffern nur in dieselben vier Felder. Dann kannst du in diesen vier Feldern alle anderen Kandidaten streichen.</translation>
    </message>
    <message>
        <source>All four digits must go somewhere, and those four cells are all that they have. So they fill them, and leave no room for a fifth digit.</source>
        <translation>Alle vier Ziffern müssen irgendwo stehen, und sie haben nur diese vier Felder. Also füllen sie diese, und für eine fünfte Ziffer bleibt kein Platz.</translation>
    </message>
    <message>
        <source>It is rare, and worth a look only in a row, column or box that is nearly empty. List the digits that have at most four places there, and see whether four of them keep to the same four cells.</source>
        <translation>Das ist selten, und die Suche lohnt nur in fast leeren Zeilen, Spalten oder Blöcken. Sammle die Ziffern, die dort höchstens vier Plätze haben, und prüfe, ob sich vier davon auf dieselben vier Felder beschränken.</translation>
    </message>
    <message>
        <source>This is almost a Swordfish: in three rows, a digit fits only in three columns, but for some extra places that all lie in one box. They are called the fin. You can still cross the digit out in the rest of those columns, but only inside the box of the fin.</source>
        <translation>Das ist fast ein Schwertfisch: In drei Zeilen passt eine Ziffer nur in drei Spalten, bis auf einige zusätzliche Plätze, die alle in einem Block liegen. Sie heißen Flosse. Du kannst die Ziffer trotzdem im Rest dieser Spalten streichen, aber nur im Block der Flosse.</translation>
    </message>
    <message>
        <source>If the fin does not have the digit, what is left is a plain Swordfish, which clears its columns. If the fin has it, no other cell of that box can. A cell that is in one of the columns and in that box loses the digit in both cases.</source>
        <translation>Hat die Flosse die Ziffer nicht, bleibt ein gewöhnlicher Schwertfisch, der sie aus seinen Spalten streicht. Hat die Flosse sie, kann kein anderes Feld dieses Blocks sie haben. Ein Feld, das in einer der Spalten und in diesem Block liegt, verliert die Ziffer in beiden Fällen.</translation>
    </message>
    <message>
        <source>Whenever a Swordfish is spoilt by one or two extra places, check whether they lie in one box through which one of its columns runs.</source>
        <translation>Wenn ein oder zwei zusätzliche Plätze einen Schwertfisch verderben, prüfe, ob sie in einem Block liegen, durch den eine seiner Spalten läuft.</translation>
    </message>
    <message>
        <source>Near the end of a puzzle, every empty cell may have two candidates, except for one cell with three. One of those three digits appears three times among the notes of that cell’s row, column and box. That digit is right, so you can cross out the other two.</source>
        <translation>Gegen Ende eines Rätsels hat manchmal jedes leere Feld zwei Kandidaten, bis auf eines mit dreien. Eine dieser drei Ziffern ist in Zeile, Spalte und Block dieses Felds je dreimal notiert. Diese Ziffer ist richtig, also kannst du die anderen beiden streichen.</translation>
    </message>
    <message>
        <source>Without that digit, every cell would have two candidates, and every missing digit two places in each row, column and box. Solvers call this a “bivalue universal grave”, or BUG. Any way to fill it gives a second, in which each cell takes its other candidate. The puzzle has only one solution, so the extra digit must be true.</source>
        <translation>Ohne diese Ziffer hätte jedes Feld zwei Kandidaten und jede fehlende Ziffer zwei Plätze in jeder Zeile, jeder Spalte und jedem Block. Das nennt man „Bivalue Universal Grave“, kurz BUG. Zu jeder Art, so ein Gitter zu füllen, gibt es eine zweite, bei der jedes Feld seinen anderen Kandidaten nimmt. Das Rätsel hat nur eine Lösung, also muss die zusätzliche Ziffer stimmen.</translation>
    </message>
    <message>
        <source>When nearly all the cells have two notes, check whether exactly one has three. Then count how often each of its digits is noted in its row.</source>
        <translation>Wenn fast alle Felder zwei Notizen haben, prüfe, ob genau eines drei hat. Zähle dann, wie oft jede seiner Ziffern in seiner Zeile notiert ist.</translation>
    </message>
    <message>
        <source>This is almost a Jellyfish: in four rows, a digit fits only in four columns, but for some extra places that all lie in one box. They are called the fin. You can still cross the digit out in the rest of those columns, but only inside the box of the fin.</source>
        <translation>Das ist fast ein Jellyfish: In vier Zeilen passt eine Ziffer nur in vier Spalten, bis auf einige zusätzliche Plätze, die alle in einem Block liegen. Sie heißen Flosse. Du kannst die Ziffer trotzdem im Rest dieser Spalten streichen, aber nur im Block der Flosse.</translation>
    </message>
    <message>
        <source>If the fin does not have the digit, what is left is a plain Jellyfish, which clears its columns. If the fin has it, no other cell of that box can. A cell that is in one of the columns and in that box loses the digit in both cases.</source>
        <translation>Hat die Flosse die Ziffer nicht, bleibt ein gewöhnlicher Jellyfish, der sie aus seinen Spalten streicht. Hat die Flosse sie, kann kein anderes Feld dieses Blocks sie haben. Ein Feld, das in einer der Spalten und in diesem Block liegt, verliert die Ziffer in beiden Fällen.</translation>
    </message>
    <message>
        <source>Whenever a Jellyfish is spoilt by one or two extra places, check whether they lie in one box through which one of its columns runs.</source>
        <translation>Wenn ein oder zwei zusätzliche Plätze einen Jellyfish verderben, prüfe, ob sie in einem Block liegen, durch den eine seiner Spalten läuft.</translation>
    </message>
    <message>
        <source>Look where a row or column crosses a box for cells with at least two more digits than cells. Then look along the line, and in the box, for cells with two notes that split those digits between them.</source>
        <translation>Suche dort, wo eine Zeile oder Spalte einen Block kreuzt, nach Feldern mit mindestens zwei Ziffern mehr, als es Felder sind. Suche dann auf der Linie und im Block Felder mit zwei Notizen, die diese Ziffern unter sich aufteilen.</translation>
    </message>
    <message>
        <source>An X-Chain follows one digit across the board. A solid arrow joins the only two places in a row, column or box: if the digit is not here, it is there. A dashed arrow joins two cells that share a row, column or box: if it is here, it is not there. They take turns, and the first and last are solid. You can cross the digit out in any cell that shares a row, column or box with each end.</source>
        <translation>Eine X-Kette folgt einer Ziffer über das Brett. Ein durchgezogener Pfeil verbindet die einzigen zwei Plätze in Zeile, Spalte oder Block: Steht die Ziffer nicht hier, dann dort. Ein gestrichelter Pfeil verbindet zwei Felder, die Zeile, Spalte oder Block teilen: Steht sie hier, dann nicht dort. Die Pfeile wechseln sich ab, der erste und der letzte sind durchgezogen. Du kannst die Ziffer in jedem Feld streichen, das mit beiden Enden Zeile, Spalte oder Block teilt.</translation>
    </message>
    <message>
        <source>Suppose the first cell does not have the digit. Then the second has it, so the third does not, so the fourth does, and so on to the last. So at least one of the two ends has the digit.</source>
        <translation>Angenommen, das erste Feld hat die Ziffer nicht. Dann hat das zweite sie, also das dritte nicht, also das vierte, und so weiter bis zum letzten. Mindestens eines der beiden Enden hat also die Ziffer.</translation>
    </message>
    <message>
        <source>For one digit, mark each row, column and box in which it has exactly two places. Then join these pairs end to end. A Skyscraper and a Kite are the shortest such chains.</source>
        <translation>Markiere für eine Ziffer alle Zeilen, Spalten und Blöcke, in denen sie genau zwei Plätze hat. Hänge diese Paare dann aneinander. Skyscraper und Kite sind die kürzesten solchen Ketten.</translation>
    </message>
    <message>
        <source>An XY-Chain runs through cells with two candidates each. Each sees the next, sharing a row, column or box with it, and has a digit in common with it. If the same digit is left over at both ends, you can cross it out in any cell that sees both ends.</source>
        <translation>Eine XY-Kette läuft durch Felder mit je zwei Kandidaten. Jedes sieht das nächste, teilt also Zeile, Spalte oder Block mit ihm, und hat eine Ziffer mit ihm gemeinsam. Bleibt an beiden Enden dieselbe Ziffer übrig, kannst du sie in jedem Feld streichen, das beide Enden sieht.</translation>
    </message>
    <message>
        <source>Suppose the first cell is not that digit. Then it takes its other one, which the second cell loses, so that takes its other one, and so on. The last cell ends up with the digit. So at least one of the two ends has it.</source>
        <translation>Angenommen, das erste Feld ist nicht diese Ziffer. Dann nimmt es seine andere. Die verliert das zweite Feld, also nimmt es seine andere, und so weiter. Das letzte Feld bekommt schließlich die Ziffer. Mindestens eines der beiden Enden hat sie also.</translation>
    </message>
    <message>
        <source>Start at a cell with two notes, and choose one of them to look for. Suppose that the cell is the other, and follow what that forces through cells with two notes until your digit turns up.</source>
        <translation>Beginne bei einem Feld mit zwei Notizen und wähle eine davon als Ziel. Nimm an, das Feld sei die andere, und verfolge durch Felder mit zwei Notizen, was daraus folgt, bis deine Ziffer auftaucht.</translation>
    </message>
    <message>
        <source>This chain mixes the links of X-Chains and XY-Chains. A solid arrow says “if this is false, that is true”: it joins the only two candidates of a cell, or the only two places of a digit. A dashed arrow says “if this is true, that is false”. They take turns, and the first and last are solid. You can cross out any candidate that would make both ends false.</source>
        <translation>Diese Kette mischt die Glieder von X-Ketten und XY-Ketten. Ein durchgezogener Pfeil sagt: „Ist dies falsch, ist das wahr.“ Er verbindet die einzigen zwei Kandidaten eines Felds oder die einzigen zwei Plätze einer Ziffer. Ein gestrichelter Pfeil sagt: „Ist dies wahr, ist das falsch.“ Die Pfeile wechseln sich ab, der erste und der letzte sind durchgezogen. Du kannst jeden Kandidaten streichen, der beide Enden falsch machen würde.</translation>
    </message>
    <message>
        <source>Suppose the first candidate is false. Then the second is true, so the third is false, and so on until the last is true. So at least one of the two ends is true, and whatever would prevent both cannot be.</source>
        <translation>Angenommen, der erste Kandidat ist falsch. Dann ist der zweite wahr, also der dritte falsch, und so weiter, bis der letzte wahr ist. Mindestens eines der beiden Enden ist also wahr, und was beide verhindern würde, kann nicht stimmen.</translation>
    </message>
    <message>
        <source>Start from a cell with two notes, or a digit with two places, and suppose that one of them is false. Follow the chain, and at each true candidate ask what it and your starting point would both rule out.</source>
        <translation>Beginne bei einem Feld mit zwei Notizen oder einer Ziffer mit zwei Plätzen und nimm an, eine der beiden Möglichkeiten sei falsch. Folge der Kette und frage dich bei jedem wahren Kandidaten, was sowohl er als auch dein Ausgangspunkt ausschließen würde.</translation>
    </message>
    <message>
        <source>This is an alternating chain in which two or three places of a digit count as one, because they lie in one box and in one row or column. Such a group is true if any of its cells has the digit. As before, you can cross out any candidate that would make both ends of the chain false.</source>
        <translation>In dieser alternierenden Kette zählen zwei oder drei Plätze einer Ziffer als einer, weil sie in einem Block und in einer Zeile oder Spalte liegen. So eine Gruppe ist wahr, wenn eines ihrer Felder die Ziffer hat. Wie zuvor kannst du jeden Kandidaten streichen, der beide Enden der Kette falsch machen würde.</translation>
    </message>
    <message>
        <source>You need not know which cell of a group has the digit. As in Pointing, the rest of its row or column and of its box cannot have it. So the chain goes on just as from a single cell, and at least one of its ends is true.</source>
        <translation>Du musst nicht wissen, welches Feld einer Gruppe die Ziffer hat. Wie bei „Zeigende Kandidaten“ kann sie im Rest der Zeile oder Spalte und des Blocks nicht stehen. Die Kette geht also weiter wie von einem einzelnen Feld, und mindestens eines ihrer Enden ist wahr.</translation>
    </message>
    <message>
        <source>When a chain stops at a row, column or box with three or four places for the digit, see whether they fall into just two groups. If one group is false, the other is true.</source>
        <translation>Stockt eine Kette in einer Zeile, einer Spalte oder einem Block mit drei oder vier Plätzen für die Ziffer, prüfe, ob diese in nur zwei Gruppen zerfallen. Ist die eine Gruppe falsch, ist die andere wahr.</translation>
    </message>
    <message>
        <source>An almost locked set, or ALS, is a group of cells in one row, column or box with one more candidate than cells. Find two such groups that share two digits, called X and Z. If every X in one group shares a row, column or box with every X in the other, you can cross out Z in any cell that does so with all the Zs of both groups.</source>
        <translation>Ein „Almost Locked Set“, kurz ALS, ist eine Gruppe von Feldern in einer Zeile, einer Spalte oder einem Block, die einen Kandidaten mehr hat als Felder. Suche zwei solche Gruppen mit zwei gemeinsamen Ziffern, X und Z genannt. Teilt jedes X der einen Gruppe Zeile, Spalte oder Block mit jedem X der anderen, kannst du Z in jedem Feld streichen, das Zeile, Spalte oder Block mit jedem Z beider Gruppen teilt.</translation>
    </message>
    <message>
        <source>Only one of the groups can have the X. The other is left with as many digits as cells, so it needs them all, including the Z. So at least one of the groups has the Z.</source>
        <translation>Nur eine der Gruppen kann das X haben. Der anderen bleiben so viele Ziffern wie Felder, also braucht sie alle, auch das Z. Mindestens eine der Gruppen hat also das Z.</translation>
    </message>
    <message>
        <source>A cell with two notes is the smallest such group, and a good start. Look nearby for two cells with three digits, or three cells with four, that include both of its digits.</source>
        <translation>Ein Feld mit zwei Notizen ist die kleinste solche Gruppe und ein guter Anfang. Suche in der Nähe zwei Felder mit drei Ziffern oder drei Felder mit vier, unter denen seine beiden Ziffern sind.</translation>
    </message>
    <message>
        <source>Each step follows for certain from the ones before. So if the end is impossible, the only thing that can be wrong is what you supposed. A chain that reaches no dead end proves nothing, unless it fills the whole grid.</source>
        <translation>Jeder Schritt folgt sicher aus den vorigen. Ist das Ende unmöglich, kann also nur deine Annahme falsch sein. Eine Kette, die in keine Sackgasse führt, beweist nichts, außer sie füllt das ganze Gitter.</translation>
    </message>
    <message>
        <source>Start from a cell with two notes whose digits each force several others. In a game, set a bookmark first, so that you can return to it.</source>
        <translation>Beginne bei einem Feld mit zwei Notizen, von denen jede mehrere andere Ziffern erzwingt. Setze im Spiel vorher ein Lesezeichen, damit du dorthin zurückkehren kannst.</translation>
    </message>
    <message>
        <source>In a Killer, dashed lines mark out cages. The digits in a cage are all different, and add up to the small number in its corner. When only one cell of a cage is empty, it takes what the others still lack.</source>
        <translation>In einem Killer grenzen gestrichelte Linien Käfige ab. Die Ziffern in einem Käfig sind alle verschieden und ergeben zusammen die kleine Zahl in seiner Ecke. Ist nur ein Feld eines Käfigs leer, kommt hinein, was noch zur Summe fehlt.</translation>
    </message>
    <message>
        <source>Look for small cages, and look at a cage again whenever you write in it. In a game, selecting a cell shows the ways to make its cage’s sum.</source>
        <translation>Suche kleine Käfige, und sieh dir einen Käfig jedes Mal neu an, wenn du etwas hineinschreibst. Wählst du im Spiel ein Feld, siehst du die Möglichkeiten, die Summe seines Käfigs zu bilden.</translation>
    </message>
    <message>
        <source>Every row, column and box adds up to 45. Add up the cages that lie wholly inside one. If they leave just one cell over, it holds what is missing from 45. If the cages that cover it stick out by just one cell, that cell holds what goes beyond 45.</source>
        <translation>Jede Zeile, jede Spalte und jeder Block ergibt 45. Zähle die Käfige zusammen, die ganz darin liegen. Lassen sie nur ein Feld übrig, steht dort, was zu 45 fehlt. Ragen die Käfige, die alles bedecken, um nur ein Feld hinaus, steht in diesem, was über 45 hinausgeht.</translation>
    </message>
    <message>
        <source>A row, column or box holds each digit from 1 to 9 once, and these add up to 45. The cages tell you the same total in another way, so the difference must be in the one cell that they do not have in common. Two rows, columns or boxes together make 90.</source>
        <translation>Eine Zeile, eine Spalte oder ein Block enthält jede Ziffer von 1 bis 9 einmal, und das ergibt 45. Die Käfige nennen dir dieselbe Summe auf andere Weise, also muss der Unterschied in dem einen Feld liegen, das nicht zu beiden gehört. Zwei Zeilen, Spalten oder Blöcke ergeben zusammen 90.</translation>
    </message>
    <message>
        <source>Look for a box, or a row or column along the edge, whose cages follow its outline almost exactly. Cells that are filled already are no obstacle: just count their digits in.</source>
        <translation>Suche einen Block oder eine Zeile oder Spalte am Rand, wo die Käfige fast genau dem Umriss folgen. Schon gefüllte Felder stören nicht: Zähle ihre Ziffern einfach mit.</translation>
    </message>
    <message>
        <source>Start with very small and very large sums, which have the fewest ways: 3, 4, 16 and 17 in two cells, or 6, 7, 23 and 24 in three. Look again when a cell of the cage loses a candidate.</source>
        <translation>Beginne mit sehr kleinen und sehr großen Summen, denn sie haben die wenigsten Möglichkeiten: 3, 4, 16 und 17 in zwei Feldern oder 6, 7, 23 und 24 in dreien. Sieh wieder nach, wenn ein Feld des Käfigs einen Kandidaten verliert.</translation>
    </message>
    <message>
        <source>List the ways of a cage that has only two or three, and look for a digit that they all have. It helps most when the cage lies in one row, column or box.</source>
        <translation>Geh die Möglichkeiten eines Käfigs durch, der nur zwei oder drei hat, und suche eine Ziffer, die in allen vorkommt. Am meisten hilft das, wenn der Käfig in einer Zeile, einer Spalte oder einem Block liegt.</translation>
    </message>
    <message>
        <source>Sometimes all the places of a digit in a row, column or box lie in one cage. Then the cage must hold that digit there. Drop the ways to make its sum that do not, and cross out the candidates that only those ways used.</source>
        <translation>Manchmal liegen alle Plätze einer Ziffer in einer Zeile, einer Spalte oder einem Block im selben Käfig. Dann muss der Käfig die Ziffer dort enthalten. Verwirf die Möglichkeiten, seine Summe anders zu bilden, und streiche die Kandidaten, die nur darin vorkamen.</translation>
    </message>
    <message>
        <source>The row, column or box must have the digit somewhere, and it has no place for it outside the cage. So a way to fill the cage without it would leave the digit with no place at all.</source>
        <translation>Irgendwo in der Zeile, der Spalte oder dem Block muss die Ziffer stehen, und außerhalb des Käfigs ist kein Platz für sie. Würde der Käfig ohne sie gefüllt, bliebe ihr also gar kein Platz.</translation>
    </message>
    <message>
        <source>Look at high and low digits, such as 9 and 1, because many cages cannot use them. When one has only two or three places left in a row, column or box, see whether they share a cage.</source>
        <translation>Achte auf hohe und niedrige Ziffern wie 9 und 1, denn viele Käfige können sie nicht brauchen. Hat eine davon in Zeile, Spalte oder Block nur noch zwei oder drei Plätze, prüfe, ob diese im selben Käfig liegen.</translation>
    </message>
    <message>
        <source>The rule of 45 also helps when several cells are left over. Cells inside a row, column or box that its whole cages leave over are called innies, and cells that stick out are called outies. You know their sum, so treat them like a cage, and cross out the candidates that cannot make it.</source>
        <translation>Die 45er-Regel hilft auch, wenn mehrere Felder übrig bleiben. Felder in Zeile, Spalte oder Block, die von den ganz darin liegenden Käfigen übrig gelassen werden, heißen Innies; Felder, die hinausragen, heißen Outies. Du kennst ihre Summe. Behandle sie also wie einen Käfig und streiche die Kandidaten, mit denen sie sich nicht bilden lässt.</translation>
    </message>
    <message>
        <source>Each row, column and box adds up to 45, so the cages settle the sum of these cells just as they would for one. But they are no real cage: two of them may hold the same digit, unless they share a row, column, box or cage.</source>
        <translation>Jede Zeile, jede Spalte und jeder Block ergibt 45, also legen die Käfige die Summe dieser Felder fest, genau wie bei einem einzelnen. Ein echter Käfig sind sie aber nicht: Zwei von ihnen dürfen dieselbe Ziffer haben, solange sie weder Zeile noch Spalte, Block oder Käfig teilen.</translation>
    </message>
    <message>
        <source>Add up the cages of a box, or of a few rows or columns side by side, that leave only two or three cells over. A very small or very large sum tells you the most.</source>
        <translation>Zähle die Käfige eines Blocks oder einiger benachbarter Zeilen oder Spalten zusammen, wenn sie nur zwei oder drei Felder übrig lassen. Eine sehr kleine oder sehr große Summe verrät dir am meisten.</translation>
    </message>
    <message>
        <source>In a Jigsaw, regions of any shape take the place of the boxes. Compare some rows with the same number of regions that lie mostly in them. The cells of the rows that are outside those regions hold the same digits as the cells of the regions that are outside the rows. So a digit that fits nowhere in one set can be crossed out in the other. It works for columns too.</source>
        <translation>In einem Chaos-Sudoku ersetzen beliebig geformte Regionen die Blöcke. Vergleiche einige Zeilen mit ebenso vielen Regionen, die größtenteils darin liegen. Die Felder der Zeilen außerhalb dieser Regionen enthalten dieselben Ziffern wie die Felder der Regionen außerhalb der Zeilen. Eine Ziffer, die in der einen Gruppe nirgends passt, kannst du also in der anderen streichen. Das geht auch mit Spalten.</translation>
    </message>
    <message>
        <source>Three rows hold each digit three times, and so do three regions. Take away the cells that they have in common, and what is left over on each side must be the same digits.</source>
        <translation>Drei Zeilen enthalten jede Ziffer dreimal, und drei Regionen ebenso. Nimm die gemeinsamen Felder weg, dann müssen auf beiden Seiten dieselben Ziffern übrig bleiben.</translation>
    </message>
    <message>
        <source>Imagine a straight line across the grid, between two rows or two columns. Look for a place where only a few cells of the regions reach over it.</source>
        <translation>Denk dir eine gerade Linie quer durch das Gitter, zwischen zwei Zeilen oder zwei Spalten. Suche eine Stelle, an der die Regionen nur mit wenigen Feldern darüber hinausragen.</translation>
    </message>
    <message>
        <source>A box has nine cells and must hold each of the nine digits once. Eight of them are there already, so the ninth has nowhere else to go. The same is true of a row and of a column.</source>
        <translation>Ein Block hat neun Felder und muss jede der neun Ziffern einmal enthalten. Acht stehen schon da, also bleibt der neunten kein anderer Platz. Dasselbe gilt für eine Zeile und für eine Spalte.</translation>
    </message>
    <message>
        <source>This time, choose one empty cell and ask which digits can go in it. If eight different digits already stand in its row, its column and its box, the cell takes the ninth. On the board, the eight have dashed frames.</source>
        <translation>Wähle diesmal ein leeres Feld und frage dich, welche Ziffern hineinpassen. Stehen in seiner Zeile, seiner Spalte und seinem Block schon acht verschiedene Ziffern, bekommt es die neunte. Auf dem Brett sind die acht gestrichelt umrahmt.</translation>
    </message>
    <message>
        <source>Here, both cells can only be 1 or 9. If one is 1 the other is 9, and the other way round. Either way the two cells use up both the 1 and the 9, and leave neither for another cell there.</source>
        <translation>Hier können beide Felder nur 1 oder 9 sein. Ist das eine die 1, ist das andere die 9, und umgekehrt. So oder so verbrauchen die beiden Felder die 1 und die 9, und für ein anderes Feld dort bleibt keine davon.</translation>
    </message>
    <message>
        <source>Three cells in the same row, column or box have only three different candidates between them. Then you can cross those three digits out in all the other cells there. A cell need not have all three: here, one has only 2 and 9, and another only 3 and 9.</source>
        <translation>Drei Felder in derselben Zeile, derselben Spalte oder demselben Block haben zusammen nur drei verschiedene Kandidaten. Dann kannst du diese drei Ziffern in allen anderen Feldern dort streichen. Nicht jedes Feld muss alle drei haben: Hier hat eines nur 2 und 9, ein anderes nur 3 und 9.</translation>
    </message>
    <message>
        <source>In one row, column or box, three digits can go only in the same three cells. Then you can cross out all the other candidates in those three cells. It still works if a digit fits in only two of the three cells.</source>
        <translation>In einer Zeile, einer Spalte oder einem Block passen drei Ziffern nur in dieselben drei Felder. Dann kannst du in diesen drei Feldern alle anderen Kandidaten streichen. Das gilt auch, wenn eine Ziffer nur in zwei der drei Felder passt.</translation>
    </message>
    <message>
        <source>If the upper row has the digit on the left, the lower row must have it on the right. If the upper row has it on the right, the lower row must have it on the left. These two ways are the strokes of the X on the board. In both, each column gets the digit from one of the corners, so no other cell of the column can have it.</source>
        <translation>Hat die obere Zeile die Ziffer links, muss die untere sie rechts haben. Hat die obere sie rechts, muss die untere sie links haben. Diese zwei Möglichkeiten sind die Striche des X auf dem Brett. In beiden bekommt jede Spalte die Ziffer von einer der Ecken, also kann kein anderes Feld der Spalte sie haben.</translation>
    </message>
    <message>
        <source>Look at one digit at a time. Find the rows in which it has exactly two places, and see whether two such rows line up. Then do the same for the columns. In a game, Edit &gt; Tools &gt; Show one digit’s notes makes this much easier.</source>
        <translation>Nimm dir jeweils eine Ziffer vor. Suche die Zeilen, in denen sie genau zwei Plätze hat, und prüfe, ob diese in zwei Zeilen genau übereinanderliegen. Mach dann dasselbe mit den Spalten. Im Spiel geht das mit Bearbeiten &gt; Extras &gt; Notizen einer Ziffer zeigen viel leichter.</translation>
    </message>
    <message>
        <source>Three cells have two candidates each, here 2 and 4, 2 and 8, and 4 and 8. The first, the pivot, sees the other two, the wings: it shares a row, column or box with each. You can cross out the digit that the wings have in common, here 8, in any cell that sees both wings.</source>
        <translation>Drei Felder haben je zwei Kandidaten, hier 2 und 4, 2 und 8 sowie 4 und 8. Das erste, der Angelpunkt, sieht die anderen beiden, die Flügel: Es teilt mit jedem Zeile, Spalte oder Block. Die gemeinsame Ziffer der Flügel, hier die 8, kannst du in jedem Feld streichen, das beide Flügel sieht.</translation>
    </message>
    <message>
        <source>If the pivot is 2, the wing with 2 and 8 must be 8. If the pivot is 4, the wing with 4 and 8 must be 8. So one of the wings is 8 either way, and a cell that sees both cannot be.</source>
        <translation>Ist der Angelpunkt eine 2, muss der Flügel mit 2 und 8 eine 8 sein. Ist er eine 4, muss der Flügel mit 4 und 8 eine 8 sein. So oder so ist einer der Flügel eine 8, und ein Feld, das beide sieht, kann keine sein.</translation>
    </message>
    <message>
        <source>This is like an XY-Wing, but the pivot has all three digits, here 1, 2 and 6. It sees one wing with 1 and 2 and another with 1 and 6, sharing a row, column or box with each. You can cross out the 1 in any cell that sees all three of them.</source>
        <translation>Das ist wie ein XY-Wing, aber der Angelpunkt hat alle drei Ziffern, hier 1, 2 und 6. Er sieht einen Flügel mit 1 und 2 und einen mit 1 und 6, teilt also mit jedem Zeile, Spalte oder Block. Du kannst die 1 in jedem Feld streichen, das alle drei sieht.</translation>
    </message>
    <message>
        <source>If the pivot is 2 or 6, one of the wings must be 1. Otherwise the pivot itself is 1. So one of the three cells is 1, and a cell that sees them all cannot be.</source>
        <translation>Ist der Angelpunkt eine 2 oder 6, muss einer der Flügel eine 1 sein. Sonst ist der Angelpunkt selbst die 1. Eines der drei Felder ist also eine 1, und ein Feld, das alle drei sieht, kann keine sein.</translation>
    </message>
    <message>
        <source>Start from a cell with three notes. Look in its box for a cell with two of them, and along its row or column for a cell with another two. What you can cross out lies in the pivot’s box, on that row or column.</source>
        <translation>Beginne bei einem Feld mit drei Notizen. Suche in seinem Block ein Feld mit zwei davon und in seiner Zeile oder Spalte eines mit einem anderen Paar daraus. Was du streichen kannst, liegt im Block des Angelpunkts, auf dieser Zeile oder Spalte.</translation>
    </message>
    <message>
        <source>Two cells far apart have the same two candidates, here 6 and 8. Somewhere else, a row, column or box has only two places for the 6, and each place sees one of the two cells: it shares a row, column or box with it. You can cross out the 8 in any cell that sees both of the two cells.</source>
        <translation>Zwei weit entfernte Felder haben dieselben zwei Kandidaten, hier 6 und 8. Anderswo hat eine Zeile, eine Spalte oder ein Block nur zwei Plätze für die 6, und jeder Platz sieht eines der beiden Felder: Er teilt Zeile, Spalte oder Block mit ihm. Du kannst die 8 in jedem Feld streichen, das beide Felder sieht.</translation>
    </message>
    <message>
        <source>One of the two places must have the 6. It takes the 6 away from the cell that it sees, which must then be 8. So at least one of the two cells is 8, and a cell that sees both cannot be.</source>
        <translation>Einer der beiden Plätze muss die 6 haben. Er nimmt sie dem Feld weg, das er sieht, und dieses muss dann eine 8 sein. Mindestens eines der beiden Felder ist also eine 8, und ein Feld, das beide sieht, kann keine sein.</translation>
    </message>
    <message>
        <source>Three cells in one row, column or box have four candidates between them. A fourth cell has just two of these digits, here 1 and 3, and it sees every 1 in the three cells: it shares a row, column or box with each. You can cross out the 3 in any cell that sees all the 3s of these four cells.</source>
        <translation>Drei Felder in einer Zeile, einer Spalte oder einem Block haben zusammen vier Kandidaten. Ein viertes Feld hat nur zwei dieser Ziffern, hier 1 und 3, und sieht jede 1 in den drei Feldern: Es teilt mit jeder von ihnen Zeile, Spalte oder Block. Du kannst die 3 in jedem Feld streichen, das jede 3 dieser vier Felder sieht.</translation>
    </message>
    <message>
        <source>Either the fourth cell is 3, or it is 1. If it is 1, the three cells lose their 1s. They then have three digits for three cells and need them all, including the 3. So one of the four cells is 3 either way.</source>
        <translation>Das vierte Feld ist entweder eine 3 oder eine 1. Ist es eine 1, verlieren die drei Felder ihre 1. Dann haben sie drei Ziffern für drei Felder und brauchen alle, auch die 3. So oder so ist eines der vier Felder eine 3.</translation>
    </message>
    <message>
        <source>Where a row crosses a box, three cells have five candidates between them, here 2, 3, 6, 7 and 9. Another cell of the row has only 3 and 6, and another cell of the box only 2 and 9. Then you can cross out 3 and 6 in the rest of the row, 2 and 9 in the rest of the box, and 7 in both. It also works in a column, and with two cells that have four candidates.</source>
        <translation>Wo eine Zeile einen Block kreuzt, haben drei Felder zusammen fünf Kandidaten, hier 2, 3, 6, 7 und 9. Ein anderes Feld der Zeile hat nur 3 und 6, ein anderes Feld des Blocks nur 2 und 9. Dann kannst du 3 und 6 im Rest der Zeile streichen, 2 und 9 im Rest des Blocks und die 7 in beiden. Das geht auch in einer Spalte und mit zwei Feldern, die vier Kandidaten haben.</translation>
    </message>
    <message>
        <source>The cell in the row takes one of 3 and 6, and the cell in the box one of 2 and 9. That leaves just three digits for the three cells in the crossing, so they need them all. The row has then used up its 3, 6 and 7, and the box its 2, 7 and 9.</source>
        <translation>Das Feld in der Zeile nimmt die 3 oder die 6, das Feld im Block die 2 oder die 9. Für die drei Felder der Kreuzung bleiben nur drei Ziffern, also brauchen sie alle. Damit hat die Zeile ihre 3, 6 und 7 verbraucht und der Block seine 2, 7 und 9.</translation>
    </message>
    <message>
        <source>When no other technique helps, suppose that one candidate is true, and follow what that forces, a cell at a time. If you reach a cell with no digit left, or a digit with no place left, you can cross out the candidate that you started from.</source>
        <translation>Wenn keine andere Technik hilft, nimm an, ein Kandidat sei richtig, und verfolge Feld für Feld, was daraus folgt. Kommst du zu einem Feld ohne mögliche Ziffer oder zu einer Ziffer ohne Platz, kannst du den Kandidaten streichen, mit dem du begonnen hast.</translation>
    </message>
    <message>
        <source>The cage must make its sum exactly. Here, the digits in a cage of 10 make 9 so far, and only a 1 brings it to 10.</source>
        <translation>Der Käfig muss genau seine Summe ergeben. Hier ergeben die Ziffern in einem Käfig mit der Summe 10 bisher 9, und nur eine 1 macht daraus 10.</translation>
    </message>
    <message>
        <source>There are often only a few ways to make a cage’s sum. Two cells that add up to 16 can only be 7 and 9. You can cross out every candidate in the cage that none of the ways uses.</source>
        <translation>Oft gibt es nur wenige Möglichkeiten, die Summe eines Käfigs zu bilden. Zwei Felder mit der Summe 16 können nur 7 und 9 sein. Du kannst im Käfig jeden Kandidaten streichen, der in keiner der Möglichkeiten vorkommt.</translation>
    </message>
    <message>
        <source>The digits of a cage must differ, so 8 and 8 will not do. Whatever ends up in the cage is one of the ways that are left, so a digit that is in none of them cannot be there.</source>
        <translation>Die Ziffern eines Käfigs müssen verschieden sein, also geht 8 und 8 nicht. Was am Ende im Käfig steht, ist eine der übrigen Möglichkeiten. Eine Ziffer, die in keiner vorkommt, kann also nicht dort stehen.</translation>
    </message>
    <message>
        <source>Sometimes every way to make a cage’s sum uses the same digit. Here, two cells must add up to 6, and only 2 and 4 are left to do it, so one of them has a 2. You can cross that digit out in any cell that shares a row, column or box with all its places in the cage.</source>
        <translation>Manchmal braucht jede Möglichkeit, die Summe eines Käfigs zu bilden, dieselbe Ziffer. Hier müssen zwei Felder 6 ergeben, und dafür bleiben nur 2 und 4, also hat eines von ihnen eine 2. Du kannst diese Ziffer in jedem Feld streichen, das mit all ihren Plätzen im Käfig Zeile, Spalte oder Block teilt.</translation>
    </message>
    <message>
        <source>However the cage is filled, the digit is in it. So one of its places there has it, and a cell that would clash with each of them cannot.</source>
        <translation>Wie der Käfig auch gefüllt wird, die Ziffer ist dabei. Also steht sie an einem ihrer Plätze dort, und ein Feld, das mit jedem davon in Konflikt käme, kann sie nicht haben.</translation>
    </message>
    <message>
        <source>In an Arrow puzzle, the digits along each arrow add up to the digit in its circle. They may repeat, unless they share a row, column or box. Arrows, thermometers and dots are called clues. Sometimes the digits that are written on a clue leave just one digit for another of its cells. Here, the circle is 9 and the arrow has a 4, so its other cell is 5.</source>
        <translation>In einem Pfeil-Sudoku ergeben die Ziffern auf jedem Pfeil zusammen die Ziffer in seinem Kreis. Sie dürfen sich wiederholen, außer in derselben Zeile, derselben Spalte oder demselben Block. Pfeile, Thermometer und Punkte heißen Bedingungen. Manchmal lassen die Ziffern, die schon auf einer Bedingung stehen, für ein weiteres ihrer Felder nur eine Ziffer übrig. Hier ist der Kreis 9, und auf dem Pfeil steht eine 4, also ist sein anderes Feld 5.</translation>
    </message>
    <message>
        <source>Any other digit would break the clue, whatever the rest of the grid holds. Take an arrow’s digits from its circle, and what is left goes in its last cell. If it is the circle that is empty, add them up instead.</source>
        <translation>Jede andere Ziffer würde die Bedingung verletzen, ganz gleich, was sonst im Gitter steht. Zieh die Ziffern eines Pfeils von seinem Kreis ab: Der Rest kommt in sein letztes Feld. Ist der Kreis leer, zähl sie stattdessen zusammen.</translation>
    </message>
    <message>
        <source>Whenever you write a digit on an arrow or in its circle, look at the arrow’s other cells. One that has a single empty cell is always ready. You need no notes for this.</source>
        <translation>Immer wenn du eine Ziffer auf einen Pfeil oder in seinen Kreis schreibst, sieh dir seine anderen Felder an. Ist nur noch eines leer, kannst du es immer ausrechnen. Notizen brauchst du dafür nicht.</translation>
    </message>
    <message>
        <source>In a Thermo puzzle, digits rise along each thermometer, from its round bulb to its tip. They may rise by more than one at a time. Such a clue keeps some digits out of its cells before you know anything else. Here, the bulb has four cells after it, so it is at most 5. The tip has four before it, so it is at least 5.</source>
        <translation>In einem Thermo-Sudoku steigen die Ziffern auf jedem Thermometer an, von der Kugel bis zur Spitze. Sie dürfen dabei auch um mehr als eins steigen. So eine Bedingung schließt manche Ziffern in ihren Feldern aus, noch bevor du sonst etwas weißt. Hier kommen nach der Kugel vier Felder, also ist sie höchstens 5. Vor der Spitze liegen vier, also ist sie mindestens 5.</translation>
    </message>
    <message>
        <source>Each cell of a thermometer must be higher than the one before. With a 6 in this bulb, the next cells would be at least 7, 8 and 9, and nothing would be left for the tip. Other clues have limits too: the circle of an arrow with two cells is never 1.</source>
        <translation>Jede Ziffer auf einem Thermometer muss größer sein als die davor. Mit einer 6 in dieser Kugel wären die nächsten Felder mindestens 7, 8 und 9, und für die Spitze bliebe nichts. Auch andere Bedingungen setzen Grenzen: Im Kreis eines Pfeils mit zwei Feldern steht nie eine 1.</translation>
    </message>
    <message>
        <source>Begin with the longest thermometers. Count up from 1 at the bulb for each cell’s lowest digit, and down from 9 at the tip for its highest. Count again from any digit that you write on it.</source>
        <translation>Beginne mit den längsten Thermometern. Zähle an der Kugel von 1 aufwärts, um die kleinste Ziffer jedes Felds zu finden, und an der Spitze von 9 abwärts für die größte. Zähle von jeder Ziffer aus neu, die du dort einträgst.</translation>
    </message>
    <message>
        <source>In a Dots puzzle, the digits on the two sides of a white dot differ by 1. At a black dot, one is twice the other. Not every possible dot is shown. What is ruled out in one cell of such a clue limits the other. Here, one side of a white dot can only be 6, 7 or 8. None of them goes with a 3, so you can cross out the 3 on the other side.</source>
        <translation>In einem Punkte-Sudoku unterscheiden sich die Ziffern beiderseits eines weißen Punkts um 1. An einem schwarzen Punkt ist die eine das Doppelte der anderen. Nicht jeder mögliche Punkt ist eingezeichnet. Was in einem Feld einer solchen Bedingung ausgeschlossen ist, schränkt das andere ein. Hier kann die eine Seite eines weißen Punkts nur 6, 7 oder 8 sein. Nichts davon passt zu einer 3, also kannst du die 3 auf der anderen Seite streichen.</translation>
    </message>
    <message>
        <source>Each cell must take one of its candidates, and together they must keep the clue. A candidate that has no partner across the dot cannot be true. In the same way, a candidate on a thermometer or an arrow must fit with some choice for all its other cells.</source>
        <translation>Jedes Feld muss einen seiner Kandidaten bekommen, und zusammen müssen sie die Bedingung erfüllen. Ein Kandidat ohne Partner auf der anderen Seite des Punkts kann nicht stimmen. Ebenso muss ein Kandidat auf einem Thermometer oder Pfeil zu irgendeiner Belegung aller anderen Felder dort passen.</translation>
    </message>
    <message>
        <source>When a cell beside a dot loses a candidate, ask of each note across the dot which partner it would need. Then go on to the next dot, because the loss may run along a whole chain of them.</source>
        <translation>Verliert ein Feld an einem Punkt einen Kandidaten, frage dich bei jeder Notiz auf der anderen Seite, welchen Partner sie bräuchte. Geh dann zum nächsten Punkt weiter, denn der Verlust kann sich über eine ganze Kette von Punkten fortsetzen.</translation>
    </message>
    <message>
        <source>Two cells see each other when they cannot hold the same digit. Since digits rise along a thermometer, all its cells see each other, even with no row, column or box in common. If a cell sees every place that a digit has in some row, column or box, you can cross the digit out in that cell. Here, column 4 has two places for its 4. The cell beside them sees one along its row, and the other along the thermometer.</source>
        <translation>Zwei Felder sehen einander, wenn sie nicht dieselbe Ziffer haben können. Weil die Ziffern auf einem Thermometer steigen, sehen all seine Felder einander, auch wenn sie weder Zeile noch Spalte noch Block teilen. Sieht ein Feld jeden Platz, den eine Ziffer in einer Zeile, einer Spalte oder einem Block hat, kannst du sie in diesem Feld streichen. Hier hat Spalte 4 zwei Plätze für ihre 4. Das Feld daneben sieht den einen über seine Zeile und den anderen über das Thermometer.</translation>
    </message>
    <message>
        <source>The row, column or box must have the digit in one of those places. Whichever it is, the same digit in the cell would clash with it.</source>
        <translation>Die Zeile, die Spalte oder der Block muss die Ziffer an einem dieser Plätze haben. Welcher es auch ist: Dieselbe Ziffer in dem Feld käme mit ihr in Konflikt.</translation>
    </message>
    <message>
        <source>Look where a thermometer slants or bends out of a box. Take a digit with only two or three places in a row, column or box, some of them on the thermometer. Then follow it to a cell that is in line with the other places.</source>
        <translation>Sieh dort nach, wo ein Thermometer schräg verläuft oder aus einem Block abbiegt. Nimm eine Ziffer mit nur zwei oder drei Plätzen in Zeile, Spalte oder Block, die zum Teil auf dem Thermometer liegen. Folge ihm dann zu einem Feld, das mit den anderen Plätzen in einer Reihe liegt.</translation>
    </message>
    <message>
        <source>Sometimes every way to fill a clue uses the same digit. At a black dot, one digit is twice the other. Here, its two cells can only be 2 and 4, or 4 and 8, so one of them has a 4. You can cross that digit out in any cell that shares a row, column or box with both.</source>
        <translation>Manchmal kommt in jeder Möglichkeit, eine Bedingung zu erfüllen, dieselbe Ziffer vor. An einem schwarzen Punkt ist eine Ziffer das Doppelte der anderen. Hier können seine beiden Felder nur 2 und 4 oder 4 und 8 sein, also hat eines davon eine 4. Du kannst diese Ziffer in jedem Feld streichen, das mit beiden Zeile, Spalte oder Block teilt.</translation>
    </message>
    <message>
        <source>However the clue is filled, the digit is on it. So one of its places there has it, and a cell that would clash with each of them cannot.</source>
        <translation>Wie die Bedingung auch erfüllt wird, die Ziffer ist dabei. Also steht sie an einem ihrer Plätze dort, und ein Feld, das mit jedem davon in Konflikt käme, kann sie nicht haben.</translation>
    </message>
    <message>
        <source>A black dot has only four ways: 1 and 2, 2 and 4, 4 and 8, or 3 and 6. List those that are left, and look for a digit that they all have. At a white dot whose cells have only three consecutive digits, such as 7, 8 and 9, the middle one is always used.</source>
        <translation>Ein schwarzer Punkt hat nur vier Möglichkeiten: 1 und 2, 2 und 4, 4 und 8 oder 3 und 6. Geh die übrigen durch und suche eine Ziffer, die in allen vorkommt. Bleiben den Feldern an einem weißen Punkt nur drei aufeinanderfolgende Ziffern, etwa 7, 8 und 9, ist die mittlere immer dabei.</translation>
    </message>
    <message>
        <source>Suppose that a cell on a clue holds one of its candidates, and work out what the clue then leaves for its other cells. If that leaves a cell with no digit, or a digit with no place, you can cross out the candidate. Here, digits must rise along the thermometer, so a 3 in its bulb would keep the 2 out of the next cell too. Then the 2 would have nowhere to go.</source>
        <translation>Nimm an, in einem Feld einer Bedingung steht einer seiner Kandidaten, und überlege, was die Bedingung dann für ihre anderen Felder übrig lässt. Bleibt so ein Feld ohne Ziffer oder eine Ziffer ohne Platz, kannst du den Kandidaten streichen. Hier müssen die Ziffern auf dem Thermometer steigen, also würde eine 3 in der Kugel die 2 auch im nächsten Feld ausschließen. Dann hätte die 2 keinen Platz mehr.</translation>
    </message>
    <message>
        <source>The clue could be filled in that way by itself, but not without breaking a row, a column, a box or another clue. So what you supposed cannot be true.</source>
        <translation>Für sich allein ließe sich die Bedingung so erfüllen, aber nicht ohne Konflikt mit einer Zeile, einer Spalte, einem Block oder einer anderen Bedingung. Also kann deine Annahme nicht stimmen.</translation>
    </message>
    <message>
        <source>Look for a low or a high digit whose last places in a row, column or box all lie on one thermometer. Try the notes that would push it off them. Cells that lie on two clues are worth a look too.</source>
        <translation>Suche eine kleine oder große Ziffer, deren letzte Plätze in Zeile, Spalte oder Block alle auf einem Thermometer liegen. Probiere die Notizen aus, die sie von dort verdrängen würden. Auch Felder, die zu zwei Bedingungen gehören, sind einen Blick wert.</translation>
    </message>
</context>
<context>
    <name>ninegrid::Lessons</name>
    <message>
        <source>The rules</source>
        <extracomment>The names of two lessons.</extracomment>
        <translation>Die Regeln</translation>
    </message>
    <message>
        <source>Making notes</source>
        <translation>Notizen machen</translation>
    </message>
    <message>
        <source>The full grid</source>
        <translation>Das große Gitter</translation>
    </message>
    <message>
        <source>A real Sudoku has the same rules on a larger grid. Each of its nine rows, nine columns and nine boxes holds the digits 1 to 9 once.</source>
        <translation>Ein richtiges Sudoku hat dieselben Regeln auf einem größeren Gitter. Seine neun Zeilen, neun Spalten und neun Blöcke enthalten die Ziffern 1 bis 9 je einmal.</translation>
    </message>
    <message>
        <source>The aim</source>
        <translation>Das Ziel</translation>
    </message>
    <message>
        <source>We begin with a small grid. The aim is to fill every empty cell with a digit from 1 to 4. The bold digits are given: they are right, and they never change. There is no arithmetic, and only three rules.</source>
        <translation>Wir beginnen mit einem kleinen Gitter. Das Ziel ist, jedes leere Feld mit einer Ziffer von 1 bis 4 zu füllen. Die fetten Ziffern sind vorgegeben: Sie stimmen und ändern sich nie. Rechnen musst du nicht, und es gibt nur drei Regeln.</translation>
    </message>
    <message>
        <source>Rule 1: rows</source>
        <translation>Regel 1: Zeilen</translation>
    </message>
    <message>
        <source>Here is the same grid, solved. A row runs from left to right. Each row holds 1, 2, 3 and 4, in any order, and none of them twice.</source>
        <translation>Hier ist dasselbe Gitter, gelöst. Eine Zeile läuft von links nach rechts. Jede Zeile enthält 1, 2, 3 und 4, in beliebiger Reihenfolge und keine Ziffer doppelt.</translation>
    </message>
    <message>
        <source>Rule 2: columns</source>
        <translation>Regel 2: Spalten</translation>
    </message>
    <message>
        <source>A column runs from top to bottom. Each column also holds every digit once.</source>
        <translation>Eine Spalte läuft von oben nach unten. Auch jede Spalte enthält jede Ziffer einmal.</translation>
    </message>
    <message>
        <source>Rule 3: boxes</source>
        <translation>Regel 3: Blöcke</translation>
    </message>
    <message>
        <source>The thick lines divide the grid into boxes. Each box holds every digit once too.</source>
        <translation>Die dicken Linien teilen das Gitter in Blöcke. Auch jeder Block enthält jede Ziffer einmal.</translation>
    </message>
    <message>
        <source>A clash</source>
        <translation>Ein Konflikt</translation>
    </message>
    <message>
        <source>You never need to guess</source>
        <translation>Raten musst du nie</translation>
    </message>
    <message>
        <source>Every puzzle has exactly one solution, and the rules lead you to it. The top row has 2, 4 and 3, so its empty cell must be 1. Each digit that you find helps with the next.</source>
        <translation>Jedes Rätsel hat genau eine Lösung, und die Regeln führen dich zu ihr. In der obersten Zeile stehen 2, 4 und 3, also muss ihr leeres Feld eine 1 sein. Jede Ziffer, die du findest, hilft bei der nächsten.</translation>
    </message>
    <message>
        <source>Finding your way</source>
        <translation>So findest du dich zurecht</translation>
    </message>
    <message>
        <source>Candidates</source>
        <translation>Kandidaten</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notizen</translation>
    </message>
    <message>
        <source>All notes</source>
        <translation>Alle Notizen</translation>
    </message>
    <message>
        <source>What notes are for</source>
        <translation>Wozu Notizen gut sind</translation>
    </message>
    <message>
        <source>The lessons that follow do not give you a digit at once. They show that a candidate cannot be right, so that you can cross it out and take its note away. Sooner or later that leaves a cell with one candidate, or a digit with one place, and you can write again.</source>
        <translation>Die folgenden Lektionen liefern dir nicht sofort eine Ziffer. Sie zeigen, dass ein Kandidat nicht stimmen kann, sodass du ihn streichen und seine Notiz entfernen kannst. Früher oder später bleibt so einem Feld nur ein Kandidat oder einer Ziffer nur ein Platz, und du kannst wieder etwas eintragen.</translation>
    </message>
    <message>
        <source>The idea</source>
        <translation>Die Idee</translation>
    </message>
    <message>
        <source>An example</source>
        <translation>Ein Beispiel</translation>
    </message>
    <message>
        <source>Why it holds</source>
        <translation>Warum das stimmt</translation>
    </message>
    <message>
        <source>How to spot it</source>
        <translation>So erkennst du es</translation>
    </message>
    <message>
        <source>A digit that breaks a rule is called a clash, and it turns red. The ringed 2 in the top row is wrong, because its row, its column and its box each have a 2 already. Those three are given, so they are right. They turn red only to show what it clashes with.</source>
        <translation>Verstößt eine Ziffer gegen eine Regel, heißt das Konflikt, und sie wird rot. Die eingekreiste 2 in der obersten Zeile ist falsch, denn in ihrer Zeile, ihrer Spalte und ihrem Block steht schon je eine 2. Diese drei sind vorgegeben, also stimmen sie. Sie werden nur rot, um zu zeigen, womit der Konflikt besteht.</translation>
    </message>
    <message>
        <source>Rows are numbered from the top, and columns from the left. The cell in row 3 and column 5 is called %1 for short. Boxes are numbered as you read, from 1 at the top left to 9 at the bottom right, so this cell is in box 2.</source>
        <extracomment>%1 is a cell&apos;s short name.</extracomment>
        <translation>Zeilen werden von oben gezählt, Spalten von links. Das Feld in Zeile 3 und Spalte 5 heißt kurz %1. Blöcke werden in Leserichtung gezählt, von 1 oben links bis 9 unten rechts. Dieses Feld liegt also in Block 2.</translation>
    </message>
    <message>
        <source>In a harder puzzle, a cell often has more than one digit that could still go in it. These are its candidates. Count from 1 to 9 for the cell in %2, and pass over each digit that is already in its row, column or box: %1 are left.</source>
        <extracomment>%1 is two digits: &quot;3 and 5&quot;; %2 is a cell: &quot;row 3, column 5&quot;.</extracomment>
        <translation>In einem schwereren Rätsel passt in ein Feld oft noch mehr als eine Ziffer. Das sind seine Kandidaten. Zähle für das Feld in %2 von 1 bis 9 und überspringe jede Ziffer, die schon in seiner Zeile, seiner Spalte oder seinem Block steht: %1 bleiben übrig.</translation>
    </message>
    <message>
        <source>So that you need not remember them, write the candidates in the cell as small digits. These are notes. In a game, select the cell, turn Notes on and press each digit. Press a digit again to take its note away.</source>
        <translation>Damit du dir die Kandidaten nicht merken musst, schreibe sie als kleine Ziffern ins Feld. Das sind Notizen. Wähle im Spiel das Feld, schalte „Notizen“ ein und drücke jede der Ziffern. Drückst du eine Ziffer noch einmal, verschwindet ihre Notiz.</translation>
    </message>
    <message>
        <source>In a game, the button “All notes” writes the candidates of every empty cell for you. When you then write a large digit, it disappears from the notes in its row, column and box.</source>
        <translation>Im Spiel notiert die Schaltfläche „Alle“ die Kandidaten aller leeren Felder für dich. Trägst du danach eine große Ziffer ein, verschwindet sie aus den Notizen in ihrer Zeile, ihrer Spalte und ihrem Block.</translation>
    </message>
    <message>
        <source>Here, box 1 can have its 5 only in row 2, so the other 5s of that row are crossed out. The next lesson explains this.</source>
        <translation>Hier kann Block 1 seine 5 nur in Zeile 2 haben, also wird die 5 im Rest dieser Zeile gestrichen. Die nächste Lektion erklärt das.</translation>
    </message>
    <message>
        <source>Notes are shown only in the cells that matter here.</source>
        <translation>Notizen stehen nur in den Feldern, auf die es hier ankommt.</translation>
    </message>
    <message>
        <source>%1 is short for %2.</source>
        <extracomment>%1 is a cell&apos;s short name, &quot;R3C5&quot;, and %2 the same cell in full: &quot;row 3, column 5&quot;.</extracomment>
        <translation>%1 steht kurz für %2.</translation>
    </message>
    <message>
        <source>Thermo, Arrow and Dots</source>
        <extracomment>It heads the lessons on three kinds of Sudoku, and has room for about 24 letters.</extracomment>
        <translation>Thermo, Pfeile, Punkte</translation>
    </message>
</context>
<context>
    <name>ninegrid::LivePage</name>
    <message>
        <source>Finish solo</source>
        <translation>Allein lösen</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Verlassen</translation>
    </message>
    <message>
        <source>Last minute</source>
        <extracomment>%1 is the longest that a race may last: 15:00.</extracomment>
        <translation>Letzte Minute</translation>
    </message>
    <message>
        <source>Limit %1</source>
        <translation>Limit %1</translation>
    </message>
    <message>
        <source>Watching</source>
        <extracomment>The title of the page on which somebody follows a race that they are not in.</extracomment>
        <translation>Zuschauen</translation>
    </message>
    <message>
        <source>You are %1, in %2!</source>
        <extracomment>%1 is a place, such as &quot;1st&quot;, and %2 a time.</extracomment>
        <translation>Du bist als %1 fertig, in %2!</translation>
    </message>
    <message>
        <source>You have resigned</source>
        <translation>Du hast aufgegeben</translation>
    </message>
    <message>
        <source>You are out: no input for five minutes</source>
        <translation>Du bist raus: fünf Minuten ohne Eingabe</translation>
    </message>
    <message>
        <source>Disqualified: more than 120 squares a minute</source>
        <translation>Disqualifiziert: über 120 Felder pro Minute</translation>
    </message>
    <message>
        <source>Reconnecting to the host…</source>
        <translation>Verbinde neu mit dem Gastgeber&#xa0;…</translation>
    </message>
    <message>
        <source>Only bots are still going.</source>
        <translation>Nur noch Bots sind unterwegs.</translation>
    </message>
    <message>
        <source>The host is back, and your moves have counted. The result comes when the others are done.</source>
        <translation>Der Gastgeber ist zurück, und deine Züge haben gezählt. Das Ergebnis kommt, wenn die anderen fertig sind.</translation>
    </message>
    <message>
        <source>The others race on. Keep Ninegrid open: it is their referee.</source>
        <translation>Die anderen spielen weiter. Lass Ninegrid offen: Es ist ihr Schiedsrichter.</translation>
    </message>
    <message>
        <source>The result comes when the others are done.</source>
        <translation>Das Ergebnis kommt, wenn die anderen fertig sind.</translation>
    </message>
</context>
<context>
    <name>ninegrid::LobbyPage</name>
    <message>
        <source>Your table</source>
        <translation>Dein Tisch</translation>
    </message>
    <message>
        <source>Race bots</source>
        <translation>Gegen Bots</translation>
    </message>
    <message>
        <source>At the table</source>
        <translation>Am Tisch</translation>
    </message>
    <message>
        <source>Alone against bots you may take hints. A hint makes the race unrated.</source>
        <translation>Allein gegen Bots darfst du Tipps nehmen. Mit einem Tipp wird das Rennen nicht gewertet.</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>Bereit</translation>
    </message>
    <message>
        <source>Add a bot</source>
        <translation>Bot hinzufügen</translation>
    </message>
    <message>
        <source>Give up your seat and watch. The table goes on.</source>
        <translation>Gib deinen Platz frei und sieh zu. Der Tisch läuft weiter.</translation>
    </message>
    <message>
        <source>%1’s table</source>
        <translation>Tisch von %1</translation>
    </message>
    <message>
        <source>The first to fill the grid wins. A digit that clashes is refused; other wrong digits are not pointed out.</source>
        <translation>Wer das Gitter zuerst füllt, gewinnt. Eine Ziffer mit Konflikt wird abgelehnt; andere Fehler werden nicht gezeigt.</translation>
    </message>
    <message numerus="yes">
        <source>After the first finish the others have %n second(s).</source>
        <translation>
            <numerusform>Ist jemand fertig, bleibt den anderen %n Sekunde.</numerusform>
            <numerusform>Ist jemand fertig, bleiben den anderen %n Sekunden.</numerusform>
        </translation>
    </message>
    <message>
        <source>The table evens out the head starts after each race.</source>
        <translation>Der Tisch gleicht die Vorsprünge nach jedem Rennen aus.</translation>
    </message>
    <message>
        <source>too slow</source>
        <extracomment>Under a bot that would not finish this level before the race ends. Room for about 12 letters.</extracomment>
        <translation>zu langsam</translation>
    </message>
    <message>
        <source>Each race gives 4, 3, 2 and 1 points by place, and the most points win the cup.</source>
        <translation>Jedes Rennen bringt je nach Platz 4, 3, 2 und 1 Punkt. Wer die meisten hat, gewinnt den Pokal.</translation>
    </message>
    <message>
        <source>The pencil beside a seat sets its head start, and a helping hand for a young player.</source>
        <translation>Der Stift neben einem Platz stellt den Vorsprung ein, und für Kinder eine helfende Hand.</translation>
    </message>
    <message>
        <source>A head start gives extra digits. Everyone may finish, unless the host allows only one more minute. Nothing is rated.</source>
        <translation>Ein Vorsprung bringt zusätzliche Ziffern. Alle dürfen fertig werden, außer der Gastgeber lässt nur noch eine Minute. Nichts wird gewertet.</translation>
    </message>
    <message>
        <source>Only watch</source>
        <extracomment>A button: give up the seat, stay at the table and watch.</extracomment>
        <translation>Nur zusehen</translation>
    </message>
</context>
<context>
    <name>ninegrid::MainWindow</name>
    <message>
        <source>New to Sudoku, or to Ninegrid?</source>
        <translation>Neu bei Sudoku oder Ninegrid?</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Spielanleitung</translation>
    </message>
    <message>
        <source>You still have a seat in a race.</source>
        <translation>Du hast noch einen Platz in einem Rennen.</translation>
    </message>
    <message>
        <source>Back to the table</source>
        <translation>Zum Tisch</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>You are still at a table, watching.</source>
        <translation>Du siehst noch an einem Tisch zu.</translation>
    </message>
    <message>
        <source>The disk is still full. Make room, or what is not saved yet will be lost.</source>
        <translation>Der Datenträger ist noch voll. Schaffe Platz, sonst geht Ungespeichertes verloren.</translation>
    </message>
    <message>
        <source>Close anyway</source>
        <translation>Trotzdem schließen</translation>
    </message>
</context>
<context>
    <name>ninegrid::Menus</name>
    <message>
        <source>New</source>
        <comment>button: a new game</comment>
        <translation>Neu</translation>
    </message>
    <message>
        <source>Start another puzzle; this one is kept</source>
        <translation>Ein anderes Rätsel beginnen; dieses bleibt erhalten</translation>
    </message>
    <message>
        <source>Race</source>
        <comment>button</comment>
        <translation>Rennen</translation>
    </message>
    <message>
        <source>Race friends or bots</source>
        <translation>Gegen Freunde oder Bots antreten</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>Ö&amp;ffnen&#xa0;…</translation>
    </message>
    <message>
        <source>&amp;Enter a puzzle</source>
        <translation>Rätsel &amp;eingeben</translation>
    </message>
    <message>
        <source>Back to the &amp;collection</source>
        <translation>&amp;Zurück zur Sammlung</translation>
    </message>
    <message>
        <source>&amp;Save as…</source>
        <translation>Speichern &amp;unter&#xa0;…</translation>
    </message>
    <message>
        <source>&amp;Print or export PDF</source>
        <translation>&amp;Drucken oder als PDF exportieren</translation>
    </message>
    <message>
        <source>E&amp;xit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>&amp;Restart</source>
        <translation>&amp;Neu beginnen</translation>
    </message>
    <message>
        <source>Copy &amp;link</source>
        <translation>&amp;Link kopieren</translation>
    </message>
    <message>
        <source>Copy &amp;as</source>
        <translation>Kopieren &amp;als</translation>
    </message>
    <message>
        <source>One line</source>
        <translation>Eine Zeile</translation>
    </message>
    <message>
        <source>Forum grid</source>
        <translation>Forumsgitter</translation>
    </message>
    <message>
        <source>&amp;Paste a puzzle or link</source>
        <translation>Rätsel oder Link &amp;einfügen</translation>
    </message>
    <message>
        <source>&amp;Race</source>
        <translation>&amp;Rennen</translation>
    </message>
    <message>
        <source>Race &amp;friends</source>
        <translation>Gegen &amp;Freunde</translation>
    </message>
    <message>
        <source>Race &amp;bots</source>
        <translation>Gegen &amp;Bots</translation>
    </message>
    <message>
        <source>Race &amp;history</source>
        <translation>Frühere &amp;Rennen</translation>
    </message>
    <message>
        <source>Back to the &amp;solo game</source>
        <translation>Zurück zum &amp;Solospiel</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>S&amp;tatistics</source>
        <translation>&amp;Statistik</translation>
    </message>
    <message>
        <source>&amp;Settings</source>
        <translation>&amp;Einstellungen</translation>
    </message>
    <message>
        <source>&amp;Full screen</source>
        <translation>&amp;Vollbild</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>&amp;How to play</source>
        <translation>&amp;Spielanleitung</translation>
    </message>
    <message>
        <source>&amp;Keyboard shortcuts</source>
        <translation>&amp;Tastenkürzel</translation>
    </message>
    <message>
        <source>&amp;About Ninegrid</source>
        <translation>Über &amp;Ninegrid</translation>
    </message>
    <message>
        <source>Sudoku Exchange link</source>
        <translation>Link zu Sudoku Exchange</translation>
    </message>
    <message>
        <source>&amp;Course and practice</source>
        <translation>K&amp;urs und Training</translation>
    </message>
    <message>
        <source>Solved &amp;games</source>
        <translation>&amp;Gelöste Spiele</translation>
    </message>
    <message>
        <source>Position with notes</source>
        <translation>Stellung mit Notizen</translation>
    </message>
    <message>
        <source>Solo game id</source>
        <extracomment>Solo is a program.</extracomment>
        <translation>Spiel-ID für Solo</translation>
    </message>
    <message>
        <source>&amp;New puzzle…</source>
        <translation>&amp;Neues Rätsel&#xa0;…</translation>
    </message>
    <message>
        <source>Another like &amp;this one</source>
        <translation>Noch ein &amp;solches</translation>
    </message>
    <message>
        <source>Daily puzzle</source>
        <translation>Tagesrätsel</translation>
    </message>
    <message>
        <source>Earlier daily puzzles</source>
        <translation>Frühere Tagesrätsel</translation>
    </message>
    <message>
        <source>Unfinished games</source>
        <translation>Offene Spiele</translation>
    </message>
    <message>
        <source>SudokuPad link</source>
        <extracomment>SudokuPad is a web site.</extracomment>
        <translation>SudokuPad-Link</translation>
    </message>
</context>
<context>
    <name>ninegrid::MomentList</name>
    <message>
        <source>Previous step</source>
        <translation>Voriger Schritt</translation>
    </message>
    <message>
        <source>Next step</source>
        <translation>Nächster Schritt</translation>
    </message>
    <message>
        <source>at %1</source>
        <extracomment>When something happened. %1 is a time on the game&apos;s clock.</extracomment>
        <translation>bei %1</translation>
    </message>
    <message>
        <source>Stalled for %1</source>
        <extracomment>%1 is a length of time.</extracomment>
        <translation>%1 gestockt</translation>
    </message>
    <message>
        <source>Wrong %1 in %2</source>
        <extracomment>A mistake. %1 is a digit and %2 a cell: &quot;R3C5&quot;.</extracomment>
        <translation>Falsche %1 in %2</translation>
    </message>
    <message>
        <source>Stood for %1, to the end</source>
        <extracomment>A wrong digit. %1 is a length of time.</extracomment>
        <translation>Stand %1, bis zum Ende</translation>
    </message>
    <message>
        <source>Stood for %1</source>
        <translation>Stand %1 lang</translation>
    </message>
    <message>
        <source>No hint, no mistake and no long stall.</source>
        <translation>Kein Tipp, kein Fehler und kein langes Stocken.</translation>
    </message>
    <message>
        <source>Took a hint</source>
        <translation>Tipp genommen</translation>
    </message>
    <message>
        <source>Had a cell revealed</source>
        <translation>Feld aufdecken lassen</translation>
    </message>
    <message>
        <source>Saw the solution</source>
        <translation>Lösung angesehen</translation>
    </message>
    <message>
        <source>%1 holds %2, not %3.</source>
        <extracomment>%1 is a cell, &quot;R3C5&quot;, and %2 and %3 are digits.</extracomment>
        <translation>In %1 gehört die %2, nicht die %3.</translation>
    </message>
    <message>
        <source>A revealed cell</source>
        <translation>Ein aufgedecktes Feld</translation>
    </message>
    <message>
        <source>Other steps had to come first. The hardest on the way to this cell was “%1”.</source>
        <extracomment>%1 is a technique.</extracomment>
        <translation>Zuerst waren andere Schritte nötig. Der schwerste auf dem Weg zu diesem Feld war „%1“.</translation>
    </message>
    <message>
        <source>No rule that Ninegrid knows leads to this cell.</source>
        <translation>Keine Regel, die Ninegrid kennt, führt zu diesem Feld.</translation>
    </message>
    <message>
        <source>%1 holds %2.</source>
        <extracomment>%1 is a cell, &quot;R3C5&quot;, and %2 a digit.</extracomment>
        <translation>In %1 gehört die %2.</translation>
    </message>
    <message>
        <source>Had a digit confirmed</source>
        <translation>Ziffer bestätigen lassen</translation>
    </message>
    <message>
        <source>A right digit</source>
        <translation>Eine richtige Ziffer</translation>
    </message>
    <message>
        <source>You asked for a cell that you had already filled correctly.</source>
        <translation>Du hast nach einem Feld gefragt, das du schon richtig gefüllt hattest.</translation>
    </message>
    <message>
        <source>Looked at the list of steps</source>
        <translation>Liste der Schritte angesehen</translation>
    </message>
    <message>
        <source>Still needed: %1</source>
        <extracomment>%1 is a technique.</extracomment>
        <translation>Noch nötig: %1</translation>
    </message>
    <message>
        <source>Corrected at once</source>
        <extracomment>A wrong digit.</extracomment>
        <translation>Sofort korrigiert</translation>
    </message>
</context>
<context>
    <name>ninegrid::NameField</name>
    <message>
        <source>Name of the puzzle</source>
        <translation>Name des Rätsels</translation>
    </message>
    <message>
        <source>Name (optional)</source>
        <translation>Name (optional)</translation>
    </message>
</context>
<context>
    <name>ninegrid::NewGamePage</name>
    <message>
        <source>New puzzle</source>
        <translation>Neues Rätsel</translation>
    </message>
    <message>
        <source>Within the level</source>
        <extracomment>The whole of a level, its easier half and its harder half.</extracomment>
        <translation>Innerhalb der Stufe</translation>
    </message>
    <message>
        <source>Any</source>
        <translation>Egal</translation>
    </message>
    <message>
        <source>Gentler</source>
        <translation>Leichter</translation>
    </message>
    <message>
        <source>Tougher</source>
        <translation>Schwerer</translation>
    </message>
    <message>
        <source>Symmetric givens</source>
        <translation>Symmetrische Vorgaben</translation>
    </message>
    <message>
        <source>A classic puzzle from Easy to Expert can come from the gentler or the tougher half of its level.</source>
        <translation>Ein klassisches Rätsel von Leicht bis Experte kann aus der leichteren oder der schwereren Hälfte seiner Stufe kommen.</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Optionen</translation>
    </message>
    <message>
        <source>Earlier daily puzzles</source>
        <translation>Frühere Tagesrätsel</translation>
    </message>
    <message>
        <source>Daily puzzle</source>
        <extracomment>%1 is a level, such as Easy.</extracomment>
        <translation>Tagesrätsel</translation>
    </message>
    <message>
        <source>Today: %1</source>
        <translation>Heute: %1</translation>
    </message>
    <message>
        <source>Unfinished games</source>
        <translation>Offene Spiele</translation>
    </message>
    <message>
        <source>Go on where you left off</source>
        <translation>Mach weiter, wo du warst</translation>
    </message>
    <message>
        <source>Course</source>
        <extracomment>%1 is the name of a lesson.</extracomment>
        <translation>Kurs</translation>
    </message>
    <message>
        <source>Next lesson: %1</source>
        <translation>Nächste Lektion: %1</translation>
    </message>
    <message>
        <source>Enter a puzzle</source>
        <translation>Rätsel eingeben</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Öffnen&#xa0;…</translation>
    </message>
    <message>
        <source>Your own puzzle</source>
        <translation>Eigenes Rätsel</translation>
    </message>
    <message>
        <source>Copy one from a newspaper, or open a file.</source>
        <translation>Tippe eines aus der Zeitung ab oder öffne eine Datei.</translation>
    </message>
    <message>
        <source>None at the moment</source>
        <translation>Zurzeit keine</translation>
    </message>
</context>
<context>
    <name>ninegrid::NotesDrill</name>
    <message>
        <source>A candidate is a digit that is not yet in the cell’s row, column or box.</source>
        <translation>Ein Kandidat ist eine Ziffer, die noch nicht in Zeile, Spalte oder Block des Felds steht.</translation>
    </message>
    <message numerus="yes">
        <source>Count from 1 to 9, and look for each digit in the tinted row, column and box. You have %n more to find.</source>
        <translation>
            <numerusform>Zähle von 1 bis 9 und suche jede Ziffer dort, wo Zeile, Spalte und Block getönt sind. Dir fehlt noch %n Kandidat.</numerusform>
            <numerusform>Zähle von 1 bis 9 und suche jede Ziffer dort, wo Zeile, Spalte und Block getönt sind. Dir fehlen noch %n Kandidaten.</numerusform>
        </translation>
    </message>
    <message>
        <source>The candidates are %1. Every other digit is already in this cell’s row, column or box.</source>
        <extracomment>%1 lists digits.</extracomment>
        <translation>Die Kandidaten sind %1. Jede andere Ziffer steht schon in Zeile, Spalte oder Block dieses Felds.</translation>
    </message>
    <message>
        <source>Press each digit that could go in %1, to write it there as a note.</source>
        <extracomment>%1 is a cell: &quot;row 3, column 5&quot;.</extracomment>
        <translation>Drücke jede Ziffer, die in %1 passen könnte, um sie dort zu notieren.</translation>
    </message>
    <message>
        <source>Select the cell in %1 first.</source>
        <extracomment>%1 is a cell: &quot;row 3, column 5&quot;.</extracomment>
        <translation>Wähle zuerst das Feld in %1.</translation>
    </message>
</context>
<context>
    <name>ninegrid::Notice</name>
    <message>
        <source>Dismiss</source>
        <translation>Schließen</translation>
    </message>
</context>
<context>
    <name>ninegrid::OtherHosts</name>
    <message>
        <source>%1 is waiting alone at another table. One of you can join the other.</source>
        <extracomment>%1 is a player&apos;s name.</extracomment>
        <translation>%1 wartet allein an einem anderen Tisch. Ihr könnt euch an einen Tisch setzen.</translation>
    </message>
    <message>
        <source>Join that table</source>
        <translation>Dort beitreten</translation>
    </message>
</context>
<context>
    <name>ninegrid::PadKey</name>
    <message numerus="yes">
        <source>%n missing</source>
        <translation>
            <numerusform>%n fehlt</numerusform>
            <numerusform>%n fehlen</numerusform>
        </translation>
    </message>
    <message>
        <source>none missing, but some clash</source>
        <translation>keine fehlt, aber es gibt Konflikte</translation>
    </message>
</context>
<context>
    <name>ninegrid::Page</name>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
</context>
<context>
    <name>ninegrid::PagePreview</name>
    <message>
        <source>Preview of the first page</source>
        <translation>Vorschau der ersten Seite</translation>
    </message>
</context>
<context>
    <name>ninegrid::PageWords</name>
    <message>
        <source>Your name</source>
        <translation>Dein Name</translation>
    </message>
    <message>
        <source>Table code</source>
        <translation>Tischcode</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Beitreten</translation>
    </message>
    <message>
        <source>Only watch</source>
        <translation>Nur zusehen</translation>
    </message>
    <message>
        <source>Type your name, and race the others at Sudoku.</source>
        <translation>Gib deinen Namen ein und löse Sudoku um die Wette.</translation>
    </message>
    <message>
        <source>Joining…</source>
        <translation>Beitreten…</translation>
    </message>
    <message>
        <source>Join again</source>
        <translation>Wieder beitreten</translation>
    </message>
    <message>
        <source>Your seat is open in another tab or on another device.</source>
        <translation>Dein Platz ist in einem anderen Tab oder auf einem anderen Gerät geöffnet.</translation>
    </message>
    <message>
        <source>Reconnecting to the host…</source>
        <translation>Verbinde neu mit dem Gastgeber&#xa0;…</translation>
    </message>
    <message>
        <source>Reconnecting… Play on: your moves will be sent.</source>
        <translation>Verbinde neu&#xa0;… Spiel weiter: Deine Züge werden nachgesendet.</translation>
    </message>
    <message>
        <source>Stay here. Your finish is sent as soon as the connection is back.</source>
        <translation>Bleib hier. Dein Ergebnis wird gesendet, sobald die Verbindung wieder da ist.</translation>
    </message>
    <message>
        <source>The host cannot be reached. Keep this page open, and it comes back by itself.</source>
        <translation>Der Gastgeber ist nicht erreichbar. Lass die Seite offen, sie verbindet sich von selbst.</translation>
    </message>
    <message>
        <source>%1’s table</source>
        <translation>Tisch von %1</translation>
    </message>
    <message>
        <source>The first to fill the grid wins. A digit that clashes is refused; other wrong digits are not pointed out.</source>
        <translation>Wer das Gitter zuerst füllt, gewinnt. Eine Ziffer mit Konflikt wird abgelehnt; andere Fehler werden nicht gezeigt.</translation>
    </message>
    <message>
        <source>%1 (you)</source>
        <translation>%1 (du)</translation>
    </message>
    <message>
        <source>Rating %1</source>
        <translation>Wertung %1</translation>
    </message>
    <message>
        <source>head start %1</source>
        <translation>Vorsprung %1</translation>
    </message>
    <message>
        <source>Head start: %1</source>
        <translation>Vorsprung: %1</translation>
    </message>
    <message>
        <source>helping hand</source>
        <translation>Helfende Hand</translation>
    </message>
    <message>
        <source>Helping hand</source>
        <translation>Helfende Hand</translation>
    </message>
    <message>
        <source>Wrong digits are marked at once, and Hint shows where to look.</source>
        <translation>Falsche Ziffern werden sofort markiert, und „Tipp“ zeigt, wo du suchen sollst.</translation>
    </message>
    <message>
        <source>Your seat</source>
        <translation>Dein Platz</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>Bereit</translation>
    </message>
    <message>
        <source>Not ready</source>
        <translation>Nicht bereit</translation>
    </message>
    <message>
        <source>Away</source>
        <translation>Abwesend</translation>
    </message>
    <message>
        <source>Watching</source>
        <translation>Zuschauen</translation>
    </message>
    <message>
        <source>Waiting for a seat</source>
        <translation>Wartet auf Platz</translation>
    </message>
    <message>
        <source>Take a seat</source>
        <translation>Platz nehmen</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Verlassen</translation>
    </message>
    <message>
        <source>Waiting for another player</source>
        <translation>Warten auf Mitspieler</translation>
    </message>
    <message>
        <source>Waiting for %1</source>
        <translation>Warten auf %1</translation>
    </message>
    <message>
        <source>Everyone else is ready</source>
        <translation>Alle anderen sind bereit</translation>
    </message>
    <message>
        <source>Waiting half a minute for %1. Then the race starts without them.</source>
        <translation>Wir warten eine halbe Minute auf %1. Dann beginnt das Rennen trotzdem.</translation>
    </message>
    <message>
        <source>The host has been asked to give you your seat back</source>
        <translation>Der Gastgeber wurde gebeten, dir deinen Platz zurückzugeben</translation>
    </message>
    <message>
        <source>Sudoku board</source>
        <translation>Sudoku-Brett</translation>
    </message>
    <message>
        <source>Row %1, column %2: %3</source>
        <translation>Zeile %1, Spalte %2: %3</translation>
    </message>
    <message>
        <source>%1, given</source>
        <translation>%1, vorgegeben</translation>
    </message>
    <message>
        <source>%1, entered</source>
        <translation>%1, eingetragen</translation>
    </message>
    <message>
        <source>notes %1</source>
        <translation>Notizen %1</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>leer</translation>
    </message>
    <message>
        <source>wrong</source>
        <translation>falsch</translation>
    </message>
    <message>
        <source>%1, still missing: %2</source>
        <translation>%1, fehlt noch: %2</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notizen</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Vor</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Tipp</translation>
    </message>
    <message>
        <source>Resign</source>
        <translation>Aufgeben</translation>
    </message>
    <message>
        <source>Give up this race?</source>
        <translation>Dieses Rennen aufgeben?</translation>
    </message>
    <message>
        <source>Yes, resign</source>
        <translation>Ja, aufgeben</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Go!</source>
        <translation>Los!</translation>
    </message>
    <message>
        <source>That digit is given, and cannot be changed.</source>
        <translation>Diese Ziffer ist vorgegeben und lässt sich nicht ändern.</translation>
    </message>
    <message>
        <source>Refused: it clashes with row %1, column %2.</source>
        <translation>Abgelehnt: Konflikt mit Zeile %1, Spalte %2.</translation>
    </message>
    <message>
        <source>Refused: it does not fit the cage’s sum.</source>
        <translation>Abgelehnt: Die Ziffer passt nicht zur Käfigsumme.</translation>
    </message>
    <message>
        <source>A digit that clashes is refused. If you are stuck, something you wrote earlier is wrong.</source>
        <translation>Konflikte werden abgelehnt. Wenn du feststeckst, ist eine frühere Ziffer falsch.</translation>
    </message>
    <message>
        <source>You have used up the moves that one race allows.</source>
        <translation>Du hast alle Züge verbraucht, die ein Rennen erlaubt.</translation>
    </message>
    <message>
        <source>That digit is wrong.</source>
        <translation>Diese Ziffer ist falsch.</translation>
    </message>
    <message>
        <source>This digit is wrong. Erase it first.</source>
        <translation>Diese Ziffer ist falsch. Lösche sie zuerst.</translation>
    </message>
    <message>
        <source>Try this cell next.</source>
        <translation>Versuche als Nächstes dieses Feld.</translation>
    </message>
    <message>
        <source>Still there? Tap within a minute, or you are out.</source>
        <translation>Noch da? Tippe binnen einer Minute, sonst bist du raus.</translation>
    </message>
    <message>
        <source>The last minute is running.</source>
        <translation>Die letzte Minute läuft.</translation>
    </message>
    <message>
        <source>%1 is in the lead.</source>
        <translation>%1 liegt vorn.</translation>
    </message>
    <message>
        <source>You are in the lead.</source>
        <translation>Du liegst vorn.</translation>
    </message>
    <message>
        <source>%1 finishes %2.</source>
        <translation>%1 ist als %2 fertig.</translation>
    </message>
    <message>
        <source>You are %1, in %2!</source>
        <translation>Du bist als %1 fertig, in %2!</translation>
    </message>
    <message>
        <source>The result comes when the others are done.</source>
        <translation>Das Ergebnis kommt, wenn die anderen fertig sind.</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
    </message>
    <message>
        <source>You won!</source>
        <translation>Du hast gewonnen!</translation>
    </message>
    <message>
        <source>%1 won</source>
        <translation>%1 hat gewonnen</translation>
    </message>
    <message>
        <source>First place is shared</source>
        <translation>Geteilter erster Platz</translation>
    </message>
    <message>
        <source>Race abandoned</source>
        <translation>Rennen abgebrochen</translation>
    </message>
    <message>
        <source>Finished in %1</source>
        <translation>Fertig in %1</translation>
    </message>
    <message>
        <source>Ran out of time</source>
        <translation>Zeit abgelaufen</translation>
    </message>
    <message>
        <source>Resigned at %1</source>
        <translation>Aufgegeben bei %1</translation>
    </message>
    <message>
        <source>Idle, out at %1</source>
        <translation>Untätig, raus bei %1</translation>
    </message>
    <message>
        <source>Disqualified: too fast</source>
        <translation>Disqualifiziert: zu schnell</translation>
    </message>
    <message>
        <source>%1/%2 right</source>
        <translation>%1/%2 richtig</translation>
    </message>
    <message>
        <source>Your rating: %1 (%2)</source>
        <translation>Deine Wertung: %1 (%2)</translation>
    </message>
    <message>
        <source>Unrated, because the race was interrupted.</source>
        <translation>Ungewertet, weil das Rennen unterbrochen wurde.</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>Revanche</translation>
    </message>
    <message>
        <source>Next race</source>
        <translation>Nächstes Rennen</translation>
    </message>
    <message>
        <source>New cup</source>
        <translation>Neuer Pokal</translation>
    </message>
    <message>
        <source>Cup race %1 of %2</source>
        <translation>Pokalrennen %1 von %2</translation>
    </message>
    <message>
        <source>The cup after race %1 of %2</source>
        <translation>Pokal nach Rennen %1 von %2</translation>
    </message>
    <message>
        <source>The cup’s final standings</source>
        <translation>Endstand im Pokal</translation>
    </message>
    <message>
        <source>Points at this table</source>
        <translation>Punkte an diesem Tisch</translation>
    </message>
    <message>
        <source>%1 wins the cup!</source>
        <translation>%1 gewinnt den Pokal!</translation>
    </message>
    <message>
        <source>%1 share the cup!</source>
        <translation>%1 teilen sich den Pokal!</translation>
    </message>
    <message>
        <source>This race started while you were away. You are in the next one.</source>
        <translation>Dieses Rennen begann, während du weg warst. Beim nächsten bist du dabei.</translation>
    </message>
    <message>
        <source>The end of the cup</source>
        <translation>Der Pokal ist entschieden</translation>
    </message>
    <message>
        <source>The last race</source>
        <translation>Das letzte Rennen</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>Gast</translation>
    </message>
    <message>
        <source>Play here</source>
        <translation>Hier spielen</translation>
    </message>
    <message>
        <source>The table evens out the head starts after each race.</source>
        <translation>Der Tisch gleicht die Vorsprünge nach jedem Rennen aus.</translation>
    </message>
    <message>
        <source>A head start gives extra digits. Everyone may finish, unless the host allows only one more minute. Nothing is rated.</source>
        <translation>Ein Vorsprung bringt zusätzliche Ziffern. Alle dürfen fertig werden, außer der Gastgeber lässt nur noch eine Minute. Nichts wird gewertet.</translation>
    </message>
    <message>
        <source>With equal points, the better place in the last race decides.</source>
        <translation>Bei Punktgleichheit entscheidet der bessere Platz im letzten Rennen.</translation>
    </message>
    <message>
        <source>You win the cup!</source>
        <translation>Du gewinnst den Pokal!</translation>
    </message>
</context>
<context>
    <name>ninegrid::PauseCover</name>
    <message>
        <source>%1
challenges you!</source>
        <extracomment>%1 is a player&apos;s name. Keep a line break, since a name may be long.</extracomment>
        <translation>%1
fordert dich heraus!</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Pausiert</translation>
    </message>
    <message>
        <source>The time to beat is %1.</source>
        <translation>Es gilt, %1 zu unterbieten.</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Fortsetzen</translation>
    </message>
</context>
<context>
    <name>ninegrid::Places</name>
    <message>
        <source>R%1C%2</source>
        <extracomment>A cell&apos;s short name: R for row, C for column.</extracomment>
        <translation>Z%1S%2</translation>
    </message>
    <message>
        <source>row %1, column %2</source>
        <translation>Zeile %1, Spalte %2</translation>
    </message>
    <message>
        <source>box %1</source>
        <extracomment>The names of rows, columns and boxes stand inside sentences, mostly after &quot;in&quot;.</extracomment>
        <translation>Block %1</translation>
    </message>
    <message>
        <source>row %1</source>
        <translation>Zeile %1</translation>
    </message>
    <message>
        <source>column %1</source>
        <translation>Spalte %1</translation>
    </message>
    <message>
        <source>rows %1</source>
        <extracomment>%1 is a list of numbers, such as &quot;2 and 5&quot;.</extracomment>
        <translation>den Zeilen %1</translation>
    </message>
    <message>
        <source>columns %1</source>
        <extracomment>%1 is a list of numbers, such as &quot;2 and 5&quot;.</extracomment>
        <translation>den Spalten %1</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <extracomment>Digits, then the cells that they are in: &quot;4 and 7 in R1C2&quot;.</extracomment>
        <translation>%1 in %2</translation>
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
        <translation>%1 und %2</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation>%1 oder %2</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <extracomment>Two whole sentences, one after the other.</extracomment>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>the region of %1</source>
        <extracomment>%1 is a cell&apos;s short name.</extracomment>
        <translation>Region ab %1</translation>
    </message>
    <message>
        <source>the diagonal through %1</source>
        <translation>Diagonale durch %1</translation>
    </message>
    <message>
        <source>the shaded area of %1</source>
        <translation>Fläche ab %1</translation>
    </message>
    <message>
        <source>the %1 cage at %2</source>
        <extracomment>%1 is the cage&apos;s sum, and %2 a cell&apos;s short name.</extracomment>
        <translation>Käfig %1 ab %2</translation>
    </message>
    <message>
        <source>the regions of %1</source>
        <extracomment>%1 lists cells, one of each region.</extracomment>
        <translation>den Regionen ab %1</translation>
    </message>
    <message>
        <source>in %1</source>
        <extracomment>Read aloud for a cell. %1 is &quot;the 12 cage at R1C3&quot;, &quot;the region of R4C1&quot; or &quot;the diagonal through R1C1&quot;.</extracomment>
        <translation>in %1</translation>
    </message>
</context>
<context>
    <name>ninegrid::PlayActions</name>
    <message>
        <source>Notes</source>
        <comment>key</comment>
        <translation>Notizen</translation>
    </message>
    <message>
        <source>Write notes</source>
        <translation>Notizen schreiben</translation>
    </message>
    <message>
        <source>Erase</source>
        <comment>key</comment>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Undo</source>
        <comment>key</comment>
        <extracomment>The labels under the icons have room for about nine letters.</extracomment>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Redo</source>
        <comment>key</comment>
        <translation>Vor</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Wiederholen</translation>
    </message>
    <message>
        <source>Colour</source>
        <comment>key</comment>
        <translation>Farbe</translation>
    </message>
    <message>
        <source>Mark cells with colours</source>
        <translation>Felder farbig markieren</translation>
    </message>
    <message>
        <source>Check</source>
        <comment>key</comment>
        <translation>Prüfen</translation>
    </message>
    <message>
        <source>Check my digits</source>
        <translation>Meine Ziffern prüfen</translation>
    </message>
    <message>
        <source>Hint</source>
        <comment>key</comment>
        <translation>Tipp</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Tipp</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>All notes</source>
        <comment>key</comment>
        <translation>Alle</translation>
    </message>
    <message>
        <source>Corner</source>
        <comment>key</comment>
        <translation>Ecke</translation>
    </message>
    <message>
        <source>Write corner marks</source>
        <translation>Ecknotizen schreiben</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>Extras</translation>
    </message>
    <message>
        <source>Live candidates</source>
        <translation>Automatische Kandidaten</translation>
    </message>
    <message>
        <source>Colour single notes</source>
        <translation>Einzelne Notizen färben</translation>
    </message>
    <message>
        <source>Show one digit’s notes</source>
        <translation>Notizen einer Ziffer zeigen</translation>
    </message>
    <message>
        <source>Show cells with two notes</source>
        <translation>Felder mit zwei Notizen zeigen</translation>
    </message>
    <message>
        <source>Bookmark</source>
        <translation>Lesezeichen</translation>
    </message>
    <message>
        <source>Return to the bookmark</source>
        <translation>Zurück zum Lesezeichen</translation>
    </message>
    <message>
        <source>Finish the last singles</source>
        <translation>Die letzten Einer eintragen</translation>
    </message>
    <message>
        <source>Fill in all candidates as notes</source>
        <translation>Alle Kandidaten notieren</translation>
    </message>
    <message>
        <source>Reveal the selected cell</source>
        <translation>Gewähltes Feld aufdecken</translation>
    </message>
    <message>
        <source>Give up and see the solution</source>
        <translation>Aufgeben und Lösung ansehen</translation>
    </message>
    <message>
        <source>List the steps available now</source>
        <translation>Jetzt mögliche Schritte auflisten</translation>
    </message>
    <message>
        <source>Notes and colours</source>
        <translation>Notizen und Farben</translation>
    </message>
</context>
<context>
    <name>ninegrid::PlayArea</name>
    <message>
        <source>%1: on</source>
        <extracomment>Read aloud. %1 is a mode, such as &quot;Write notes&quot;.</extracomment>
        <translation>%1: ein</translation>
    </message>
    <message>
        <source>%1: off</source>
        <translation>%1: aus</translation>
    </message>
    <message>
        <source>A bold digit is given, and stays. Select an empty cell to write in.</source>
        <translation>Eine fette Ziffer ist vorgegeben und bleibt. Wähle zum Eintragen ein leeres Feld.</translation>
    </message>
</context>
<context>
    <name>ninegrid::PlayTools</name>
    <message>
        <source>Live candidates are on.</source>
        <translation>Automatische Kandidaten sind an.</translation>
    </message>
    <message>
        <source>Live candidates are off.</source>
        <translation>Automatische Kandidaten sind aus.</translation>
    </message>
    <message>
        <source>Bookmark set. R returns to it, and B removes it.</source>
        <translation>Lesezeichen gesetzt. R kehrt dorthin zurück, B entfernt es.</translation>
    </message>
    <message>
        <source>Bookmark removed.</source>
        <translation>Lesezeichen entfernt.</translation>
    </message>
    <message>
        <source>Press the digit whose notes you want to see.</source>
        <translation>Drücke die Ziffer, deren Notizen du sehen willst.</translation>
    </message>
    <message>
        <source>A digit colours its note. Press it again for the next colour.</source>
        <translation>Eine Ziffer färbt ihre Notiz. Noch einmal gibt die nächste Farbe.</translation>
    </message>
    <message>
        <source>Showing only cells with two notes.</source>
        <translation>Nur Felder mit zwei Notizen sind zu sehen.</translation>
    </message>
    <message>
        <source>Only singles are left.</source>
        <translation>Es sind nur noch Einer übrig.</translation>
    </message>
    <message>
        <source>Finish</source>
        <extracomment>A button: write all the remaining digits.</extracomment>
        <translation>Eintragen</translation>
    </message>
    <message numerus="yes">
        <source>Candidates were added to your own notes in %n cell(s).</source>
        <translation>
            <numerusform>In %n Feld wurden deine Notizen um Kandidaten ergänzt.</numerusform>
            <numerusform>In %n Feldern wurden deine Notizen um Kandidaten ergänzt.</numerusform>
        </translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Showing only cells with %1 and one other note. Press another digit to see it, or close this to write again.</source>
        <translation>Nur Felder mit der %1 und einer weiteren Notiz sind zu sehen. Drücke eine andere Ziffer, um sie zu sehen, oder schließe dies, um wieder zu schreiben.</translation>
    </message>
    <message>
        <source>Showing only the notes of %1. Press another digit to see it, or close this to write again.</source>
        <translation>Nur die Notizen der %1 sind zu sehen. Drücke eine andere Ziffer, um sie zu sehen, oder schließe dies, um wieder zu schreiben.</translation>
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
        <translation>Abspielen</translation>
    </message>
</context>
<context>
    <name>ninegrid::Podium</name>
    <message>
        <source>%1 wins the cup!</source>
        <extracomment>%1 is a player&apos;s name, or in the second sentence a list of names.</extracomment>
        <translation>%1 gewinnt den Pokal!</translation>
    </message>
    <message>
        <source>%1 share the cup!</source>
        <translation>%1 teilen sich den Pokal!</translation>
    </message>
    <message>
        <source>You win the cup!</source>
        <translation>Du gewinnst den Pokal!</translation>
    </message>
</context>
<context>
    <name>ninegrid::PrintChoice</name>
    <message>
        <source>Symmetric givens</source>
        <translation>Symmetrische Vorgaben</translation>
    </message>
    <message>
        <source>Givens only</source>
        <translation>Nur Vorgaben</translation>
    </message>
    <message>
        <source>What to print</source>
        <translation>Inhalt</translation>
    </message>
    <message>
        <source>Number of puzzles</source>
        <translation>Anzahl der Rätsel</translation>
    </message>
    <message>
        <source>Variant</source>
        <translation>Variante</translation>
    </message>
    <message>
        <source>From puzzle %1 on, in the order of the list.</source>
        <extracomment>%1 is a puzzle&apos;s number in a collection.</extracomment>
        <translation>Ab Rätsel %1, in der Reihenfolge der Liste.</translation>
    </message>
    <message>
        <source>The current game</source>
        <translation>Das aktuelle Spiel</translation>
    </message>
    <message>
        <source>New puzzles: %1</source>
        <extracomment>%1 is a level, such as Easy.</extracomment>
        <translation>Neue Rätsel: %1</translation>
    </message>
    <message>
        <source>New puzzles: all levels</source>
        <translation>Neue Rätsel: alle Stufen</translation>
    </message>
    <message>
        <source>The open collection</source>
        <translation>Die offene Sammlung</translation>
    </message>
</context>
<context>
    <name>ninegrid::PrintPage</name>
    <message>
        <source>Print</source>
        <translation>Drucken</translation>
    </message>
    <message>
        <source>Puzzles on a page</source>
        <translation>Rätsel pro Seite</translation>
    </message>
    <message>
        <source>Paper</source>
        <extracomment>Letter is the American paper size.</extracomment>
        <translation>Papier</translation>
    </message>
    <message>
        <source>Letter</source>
        <translation>Letter</translation>
    </message>
    <message>
        <source>Add solutions</source>
        <translation>Mit Lösungen</translation>
    </message>
    <message>
        <source>Save PDF…</source>
        <translation>PDF speichern&#xa0;…</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>Drucken&#xa0;…</translation>
    </message>
    <message numerus="yes">
        <source>%n page(s)</source>
        <translation>
            <numerusform>%n Seite</numerusform>
            <numerusform>%n Seiten</numerusform>
        </translation>
    </message>
    <message>
        <source>Printing failed. Check the printer, or save a PDF instead.</source>
        <translation>Das Drucken ist fehlgeschlagen. Prüfe den Drucker oder speichere ein PDF.</translation>
    </message>
    <message>
        <source>Sent to the printer.</source>
        <translation>An den Drucker gesendet.</translation>
    </message>
    <message>
        <source>Making puzzles: %1%</source>
        <extracomment>%1 is a percentage.</extracomment>
        <translation>Erstelle: %1 %</translation>
    </message>
    <message>
        <source>The clock runs while the preview shows your game.</source>
        <translation>Die Uhr läuft, solange die Vorschau dein Spiel zeigt.</translation>
    </message>
    <message>
        <source>The preview hides the digits of an unfinished game, because its clock is stopped. The print will have them.</source>
        <translation>Die Vorschau verbirgt die Ziffern eines offenen Spiels, weil seine Uhr steht. Im Ausdruck sind sie zu sehen.</translation>
    </message>
</context>
<context>
    <name>ninegrid::ProgressChart</name>
    <message>
        <source>Right cells over time</source>
        <translation>Richtige Felder im Zeitverlauf</translation>
    </message>
</context>
<context>
    <name>ninegrid::ProgressPages</name>
    <message>
        <source>This puzzle is among your unfinished games. Finish or delete that game first.</source>
        <translation>Dieses Rätsel ist unter deinen offenen Spielen. Beende oder lösche das Spiel zuerst.</translation>
    </message>
    <message>
        <source>The moves of this game were not kept, so it has no review.</source>
        <translation>Die Züge dieses Spiels wurden nicht gespeichert, daher gibt es keine Analyse.</translation>
    </message>
    <message>
        <source>The file with this game&apos;s moves is missing or damaged, so the game has no review.</source>
        <translation>Die Datei mit den Zügen dieses Spiels fehlt oder ist beschädigt. Darum gibt es keine Analyse.</translation>
    </message>
</context>
<context>
    <name>ninegrid::ProgressStrip</name>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
    </message>
    <message>
        <source>Finished %1</source>
        <extracomment>States of a seat in the strip under the board, with room for about 18 letters. %1 is a time.</extracomment>
        <translation>Fertig %1</translation>
    </message>
    <message>
        <source>Disqualified</source>
        <translation>Disqualifiziert</translation>
    </message>
    <message>
        <source>Left</source>
        <extracomment>The player has left the table.</extracomment>
        <translation>Gegangen</translation>
    </message>
    <message>
        <source>Resigned</source>
        <translation>Aufgegeben</translation>
    </message>
    <message>
        <source>Out: idle</source>
        <extracomment>The player is out of the race for giving no input.</extracomment>
        <translation>Raus: untätig</translation>
    </message>
    <message>
        <source>Connection lost</source>
        <translation>Verbindung weg</translation>
    </message>
</context>
<context>
    <name>ninegrid::PuzzleCommands</name>
    <message>
        <source>There is nothing to paste. Copy a puzzle or its link first.</source>
        <translation>Es gibt nichts einzufügen. Kopiere zuerst ein Rätsel oder seinen Link.</translation>
    </message>
    <message>
        <source>The grid is already full.</source>
        <translation>Das Gitter ist schon voll.</translation>
    </message>
    <message>
        <source>The link is copied.</source>
        <translation>Der Link ist kopiert.</translation>
    </message>
    <message>
        <source>The puzzle is copied.</source>
        <translation>Das Rätsel ist kopiert.</translation>
    </message>
    <message>
        <source>The ghost in the link is damaged, so the puzzle opens without it. Copy the whole link again.</source>
        <translation>Der Geist im Link ist beschädigt, daher öffnet sich das Rätsel ohne ihn. Kopiere den ganzen Link noch einmal.</translation>
    </message>
    <message>
        <source>The ghost in the link needs a newer Ninegrid, so the puzzle opens without it.</source>
        <translation>Der Geist im Link braucht ein neueres Ninegrid, daher öffnet sich das Rätsel ohne ihn.</translation>
    </message>
    <message>
        <source>The link is copied. It opens in any web browser.</source>
        <translation>Der Link ist kopiert. Er öffnet sich in jedem Browser.</translation>
    </message>
    <message>
        <source>The position is copied.</source>
        <translation>Die Stellung ist kopiert.</translation>
    </message>
</context>
<context>
    <name>ninegrid::PuzzleOpener</name>
    <message>
        <source>Open one file at a time.</source>
        <translation>Öffne immer nur eine Datei.</translation>
    </message>
    <message>
        <source>%1 was not opened. %2</source>
        <extracomment>%1 is a file&apos;s name, and %2 a sentence that says why.</extracomment>
        <translation>%1 wurde nicht geöffnet. %2</translation>
    </message>
    <message>
        <source>Looking for puzzles…</source>
        <extracomment>%1 is a file&apos;s name.</extracomment>
        <translation>Suche nach Rätseln …</translation>
    </message>
    <message>
        <source>Reading %1…</source>
        <translation>Lese %1 …</translation>
    </message>
    <message>
        <source>Nothing was opened. %1</source>
        <extracomment>%1 is a sentence that says why.</extracomment>
        <translation>Es wurde nichts geöffnet. %1</translation>
    </message>
</context>
<context>
    <name>ninegrid::PuzzleSaver</name>
    <message>
        <source>Givens only</source>
        <translation>Nur Vorgaben</translation>
    </message>
    <message>
        <source>Links, givens only</source>
        <translation>Links, nur Vorgaben</translation>
    </message>
    <message>
        <source>Nothing was saved: each puzzle seems to have a rule that Ninegrid cannot read.</source>
        <translation>Nichts wurde gespeichert: Jedes Rätsel scheint eine Regel zu haben, die Ninegrid nicht lesen kann.</translation>
    </message>
    <message>
        <source>Nothing was saved: Solo cannot hold this puzzle&apos;s rules. Save it as a link instead.</source>
        <translation>Nichts wurde gespeichert: Solo kann die Regeln dieses Rätsels nicht abbilden. Speichere es stattdessen als Link.</translation>
    </message>
</context>
<context>
    <name>ninegrid::RaceNews</name>
    <message>
        <source>One minute to go!</source>
        <translation>Noch eine Minute!</translation>
    </message>
    <message>
        <source>%1 finishes %2.</source>
        <translation>%1 ist als %2 fertig.</translation>
    </message>
    <message>
        <source>%1 is out of the race.</source>
        <extracomment>%1 is the name of a player who has resigned, gone idle or been disqualified.</extracomment>
        <translation>%1 ist aus dem Rennen.</translation>
    </message>
    <message>
        <source>You take the lead!</source>
        <extracomment>%1 is a player&apos;s name.</extracomment>
        <translation>Du gehst in Führung!</translation>
    </message>
    <message>
        <source>%1 takes the lead.</source>
        <translation>%1 geht in Führung.</translation>
    </message>
    <message>
        <source>The host is back.</source>
        <translation>Gastgeber ist zurück.</translation>
    </message>
    <message>
        <source>Less than a minute to go!</source>
        <translation>Keine Minute mehr!</translation>
    </message>
    <message>
        <source>The last minute is running.</source>
        <translation>Die letzte Minute läuft.</translation>
    </message>
    <message>
        <source>You finish %1.</source>
        <extracomment>In the first sentence %1 is a place such as &quot;1st&quot;. In the second it is a player&apos;s name, and %2 the place.</extracomment>
        <translation>Du bist als %1 fertig.</translation>
    </message>
</context>
<context>
    <name>ninegrid::RacePage</name>
    <message>
        <source>You have used up the moves that one race allows.</source>
        <translation>Du hast alle Züge verbraucht, die ein Rennen erlaubt.</translation>
    </message>
    <message>
        <source>Refused: it clashes with row %1, column %2.</source>
        <translation>Abgelehnt: Konflikt mit Zeile %1, Spalte %2.</translation>
    </message>
    <message>
        <source>Give up this race?</source>
        <translation>Dieses Rennen aufgeben?</translation>
    </message>
    <message>
        <source>Yes, resign</source>
        <translation>Ja, aufgeben</translation>
    </message>
    <message>
        <source>Go!</source>
        <translation>Los!</translation>
    </message>
    <message>
        <source>Not ready</source>
        <translation>Nicht bereit</translation>
    </message>
    <message>
        <source>Resign</source>
        <translation>Aufgeben</translation>
    </message>
    <message>
        <source>Still there? Press a key or click within a minute, or you are out.</source>
        <translation>Noch da? Drücke binnen einer Minute eine Taste oder klicke, sonst bist du raus.</translation>
    </message>
    <message>
        <source>Reconnecting… Play on: your moves will be sent.</source>
        <translation>Verbinde neu&#xa0;… Spiel weiter: Deine Züge werden nachgesendet.</translation>
    </message>
    <message>
        <source>Finish solo</source>
        <translation>Allein lösen</translation>
    </message>
    <message>
        <source>Last minute</source>
        <extracomment>%1 is the longest that a race may last: 15:00.</extracomment>
        <translation>Letzte Minute</translation>
    </message>
    <message>
        <source>Limit %1</source>
        <translation>Limit %1</translation>
    </message>
    <message>
        <source>no connection</source>
        <translation>keine Verbindung</translation>
    </message>
    <message>
        <source>unrated</source>
        <translation>ungewertet</translation>
    </message>
    <message>
        <source>A digit that clashes is refused. If you are stuck, something you wrote earlier is wrong.</source>
        <translation>Konflikte werden abgelehnt. Wenn du feststeckst, ist eine frühere Ziffer falsch.</translation>
    </message>
    <message numerus="yes">
        <source>%n watching</source>
        <translation>
            <numerusform>%n sieht zu</numerusform>
            <numerusform>%n sehen zu</numerusform>
        </translation>
    </message>
    <message>
        <source>Refused: it does not fit the cage’s sum.</source>
        <translation>Abgelehnt: Die Ziffer passt nicht zur Käfigsumme.</translation>
    </message>
    <message>
        <source>interrupted</source>
        <translation>unterbrochen</translation>
    </message>
    <message>
        <source>The digit in %1 is wrong. Erase it first.</source>
        <extracomment>%1 is a cell: &quot;row 3, column 5&quot;.</extracomment>
        <translation>Die Ziffer in %1 ist falsch. Lösche sie zuerst.</translation>
    </message>
    <message>
        <source>Try %1 next.</source>
        <translation>Versuche als Nächstes %1.</translation>
    </message>
    <message>
        <source>That digit is wrong.</source>
        <translation>Diese Ziffer ist falsch.</translation>
    </message>
</context>
<context>
    <name>ninegrid::RaceView</name>
    <message>
        <source>Leave this table before you join another.</source>
        <translation>Verlasse diesen Tisch, bevor du einem anderen beitrittst.</translation>
    </message>
    <message>
        <source>Joining %1…</source>
        <translation>Verbinde mit %1&#xa0;…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Race: %1</source>
        <translation>Rennen: %1</translation>
    </message>
    <message>
        <source>Race</source>
        <extracomment>The window&apos;s title. %1 is a level.</extracomment>
        <translation>Rennen</translation>
    </message>
    <message>
        <source>Your race is back. The clock has run on.</source>
        <translation>Dein Rennen ist wieder da. Die Uhr lief weiter.</translation>
    </message>
    <message>
        <source>Your table is open again.</source>
        <translation>Dein Tisch ist wieder offen.</translation>
    </message>
</context>
<context>
    <name>ninegrid::RaceWords</name>
    <message>
        <source>%1 (you)</source>
        <extracomment>%1 is the player&apos;s own name, in a list of seats.</extracomment>
        <translation>%1 (du)</translation>
    </message>
    <message>
        <source>Beginner</source>
        <extracomment>The four strengths of a bot, on buttons with room for about ten letters.</extracomment>
        <translation>Anfänger</translation>
    </message>
    <message>
        <source>Casual</source>
        <translation>Amateur</translation>
    </message>
    <message>
        <source>Skilled</source>
        <translation>Könner</translation>
    </message>
    <message>
        <source>Master</source>
        <translation>Meister</translation>
    </message>
    <message>
        <source>%1 bot</source>
        <extracomment>The name of a computer player. %1 is its strength, such as &quot;Master&quot;.</extracomment>
        <translation>%1-Bot</translation>
    </message>
    <message>
        <source>1st</source>
        <extracomment>Places in a race, in at most four characters.</extracomment>
        <translation>1.</translation>
    </message>
    <message>
        <source>2nd</source>
        <translation>2.</translation>
    </message>
    <message>
        <source>3rd</source>
        <translation>3.</translation>
    </message>
    <message>
        <source>4th</source>
        <translation>4.</translation>
    </message>
    <message>
        <source>Rating %1</source>
        <extracomment>A player&apos;s Elo rating.</extracomment>
        <translation>Wertung %1</translation>
    </message>
    <message numerus="yes">
        <source>%n right</source>
        <extracomment>How many of the 81 squares hold the right digit.</extracomment>
        <translation>
            <numerusform>%n richtig</numerusform>
            <numerusform>%n richtig</numerusform>
        </translation>
    </message>
    <message>
        <source>Ran out of time</source>
        <translation>Zeit abgelaufen</translation>
    </message>
    <message>
        <source>Finished in %1</source>
        <translation>Fertig in %1</translation>
    </message>
    <message>
        <source>Resigned at %1</source>
        <extracomment>%1 is a time on the race clock.</extracomment>
        <translation>Aufgegeben bei %1</translation>
    </message>
    <message>
        <source>Idle, out at %1</source>
        <extracomment>The player gave no input for five minutes. %1 is a time on the race clock.</extracomment>
        <translation>Untätig, raus bei %1</translation>
    </message>
    <message>
        <source>Disqualified: too fast</source>
        <translation>Disqualifiziert: zu schnell</translation>
    </message>
    <message>
        <source>Race abandoned</source>
        <translation>Rennen abgebrochen</translation>
    </message>
    <message>
        <source>Nobody won</source>
        <translation>Niemand hat gewonnen</translation>
    </message>
    <message>
        <source>First place is shared</source>
        <translation>Geteilter erster Platz</translation>
    </message>
    <message>
        <source>You won!</source>
        <extracomment>%1 is a player&apos;s name.</extracomment>
        <translation>Du hast gewonnen!</translation>
    </message>
    <message>
        <source>%1 won</source>
        <translation>%1 hat gewonnen</translation>
    </message>
    <message>
        <source>Race records</source>
        <translation>Rennaufzeichnungen</translation>
    </message>
    <message>
        <source>%1/%2 right</source>
        <extracomment>%1 of the %2 squares that a player had to fill hold the right digit.</extracomment>
        <translation>%1/%2 richtig</translation>
    </message>
    <message>
        <source>head start %1</source>
        <extracomment>%1 is a number of extra givens.</extracomment>
        <translation>Vorsprung %1</translation>
    </message>
    <message>
        <source>Friendly</source>
        <extracomment>A kind of table, with head starts and no rating.</extracomment>
        <translation>Freundschaft</translation>
    </message>
    <message>
        <source>about %1</source>
        <extracomment>%1 is the time that a bot typically needs, such as 4:30.</extracomment>
        <translation>etwa %1</translation>
    </message>
    <message>
        <source>Player</source>
        <extracomment>The name of a player who has not chosen one.</extracomment>
        <translation>Spieler</translation>
    </message>
    <message>
        <source>helping hand</source>
        <extracomment>Help for a young player: wrong digits are marked, and Hint points at a cell.</extracomment>
        <translation>Helfende Hand</translation>
    </message>
    <message>
        <source>%1 has sat down, so everyone confirms again.</source>
        <extracomment>In these sentences %1 is a player&apos;s name.</extracomment>
        <translation>%1 hat Platz genommen, daher bestätigen alle neu.</translation>
    </message>
    <message>
        <source>%1 has left, so everyone confirms again.</source>
        <translation>%1 ist gegangen, daher bestätigen alle neu.</translation>
    </message>
    <message>
        <source>%1 has a new name, so everyone confirms again.</source>
        <translation>%1 hat einen neuen Namen, daher bestätigen alle neu.</translation>
    </message>
    <message>
        <source>%1 has another head start, so everyone confirms again.</source>
        <translation>%1 hat einen anderen Vorsprung, daher bestätigen alle neu.</translation>
    </message>
    <message>
        <source>The helping hand has changed for %1, so everyone confirms again.</source>
        <translation>Die Helfende Hand für %1 wurde umgestellt, daher bestätigen alle neu.</translation>
    </message>
    <message>
        <source>The host has changed the next race, so everyone confirms again.</source>
        <translation>Der Gastgeber hat das nächste Rennen geändert, daher bestätigen alle neu.</translation>
    </message>
    <message>
        <source>The host was away for a while, so everyone confirms again.</source>
        <translation>Der Gastgeber war eine Weile weg, daher bestätigen alle neu.</translation>
    </message>
    <message>
        <source>Cup race %1 of %2</source>
        <extracomment>A cup is three or five races whose points add up.</extracomment>
        <translation>Pokalrennen %1 von %2</translation>
    </message>
</context>
<context>
    <name>ninegrid::RatingChart</name>
    <message>
        <source>Course of your rating</source>
        <translation>Verlauf deiner Wertung</translation>
    </message>
    <message>
        <source>From %1 to %2; lowest %3, highest %4</source>
        <extracomment>All four are ratings.</extracomment>
        <translation>Von %1 auf %2; Tiefstwert %3, Höchstwert %4</translation>
    </message>
</context>
<context>
    <name>ninegrid::ReadWords</name>
    <message>
        <source>The file cannot be read: %1.</source>
        <extracomment>%1 is the system&apos;s reason, such as &quot;Permission denied&quot;.</extracomment>
        <translation>Die Datei kann nicht gelesen werden: %1.</translation>
    </message>
    <message>
        <source>The file is larger than %1 MiB. Split it into smaller ones.</source>
        <translation>Die Datei ist größer als %1 MiB. Teile sie in kleinere auf.</translation>
    </message>
    <message>
        <source>The file holds more than a million grids. Split it into smaller ones.</source>
        <translation>Die Datei enthält über eine Million Gitter. Teile sie in kleinere auf.</translation>
    </message>
    <message>
        <source>This is not a text file. Save the puzzle as plain text or CSV.</source>
        <translation>Das ist keine Textdatei. Speichere das Rätsel als reinen Text oder CSV.</translation>
    </message>
    <message>
        <source>No puzzle found. Use 81 cells on a line, nine rows of nine, or a puzzle link.</source>
        <translation>Kein Rätsel gefunden. Verwende 81 Felder in einer Zeile, neun Zeilen zu je neun oder einen Rätsel-Link.</translation>
    </message>
    <message numerus="yes">
        <source>The grid has %n cell(s), not 81.</source>
        <translation>
            <numerusform>Das Gitter hat %n Feld statt 81.</numerusform>
            <numerusform>Das Gitter hat %n Felder statt 81.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The grid has %n row(s), not 9.</source>
        <translation>
            <numerusform>Das Gitter hat %n Zeile statt 9.</numerusform>
            <numerusform>Das Gitter hat %n Zeilen statt 9.</numerusform>
        </translation>
    </message>
    <message>
        <source>It is unclear which empty rows belong to the grid. Write 0 in its blank cells.</source>
        <translation>Es ist unklar, welche leeren Zeilen zum Gitter gehören. Schreibe 0 in seine leeren Felder.</translation>
    </message>
    <message>
        <source>Row %1, column %2 holds “%3”, which is neither a digit nor this grid&apos;s blank.</source>
        <translation>In Zeile %1, Spalte %2 steht „%3“. Das ist weder eine Ziffer noch das Zeichen dieses Gitters für leere Felder.</translation>
    </message>
    <message>
        <source>Row %1, column %2 holds more than one digit.</source>
        <translation>In Zeile %1, Spalte %2 steht mehr als eine Ziffer.</translation>
    </message>
    <message>
        <source>The saved game changes the given in row %1, column %2.</source>
        <translation>Der Spielstand ändert die Vorgabe in Zeile %1, Spalte %2.</translation>
    </message>
    <message>
        <source>The link holds no grid. Copy the whole link again.</source>
        <translation>Der Link enthält kein Gitter. Kopiere noch einmal den ganzen Link.</translation>
    </message>
    <message>
        <source>This is a random seed of Solo. Copy the game id from Game &gt; Specific instead.</source>
        <extracomment>Solo is a program; &quot;Specific&quot; is in its Game menu, and is not translated there.</extracomment>
        <translation>Das ist ein Zufallsstartwert von Solo. Kopiere stattdessen die Spiel-ID aus Game &gt; Specific.</translation>
    </message>
    <message>
        <source>The %1 data is damaged or cut short.</source>
        <extracomment>%1 names a program, such as KSudoku.</extracomment>
        <translation>Die %1-Daten sind beschädigt oder unvollständig.</translation>
    </message>
    <message>
        <source>This comes from a newer %1 than Ninegrid can read.</source>
        <extracomment>%1 names a program, such as OpenSudoku.</extracomment>
        <translation>Das stammt von einer neueren %1-Version, als Ninegrid lesen kann.</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <extracomment>%1 is the number of a line in a file, and %2 a sentence that says what is wrong there.</extracomment>
        <translation>Zeile %1 der Datei: %2</translation>
    </message>
    <message>
        <source>The packed form of this grid is damaged or cut short. Copy all of it again.</source>
        <translation>Die gepackte Form dieses Gitters ist beschädigt oder abgeschnitten. Kopiere sie noch einmal ganz.</translation>
    </message>
    <message>
        <source>Reading was cancelled.</source>
        <translation>Das Lesen wurde abgebrochen.</translation>
    </message>
    <message>
        <source>This looks like a puzzle, but its form cannot be read. Use 81 cells on a line, or nine rows of nine.</source>
        <translation>Das sieht aus wie ein Rätsel, aber seine Form ist nicht lesbar. Nimm 81 Felder in einer Zeile oder neun Zeilen zu neun.</translation>
    </message>
    <message>
        <source>The file holds more than %L1 puzzles with other rules or sizes. Split it into smaller ones.</source>
        <translation>Die Datei enthält über %L1 Rätsel mit anderen Regeln oder Größen. Teile sie in kleinere auf.</translation>
    </message>
    <message>
        <source>This puzzle has other rules (%1), so it cannot be opened.</source>
        <extracomment>%1 names a kind of Sudoku, such as Samurai, or lists its rules, such as &quot;arrows, thermometers&quot;.</extracomment>
        <translation>Dieses Rätsel hat andere Regeln (%1) und lässt sich daher nicht öffnen.</translation>
    </message>
    <message>
        <source>The link holds far more data than a Sudoku needs.</source>
        <translation>Der Link enthält weit mehr Daten, als ein Sudoku braucht.</translation>
    </message>
    <message>
        <source>A region or cage is empty, or reaches outside the grid.</source>
        <translation>Eine Region oder ein Käfig ist leer oder ragt aus dem Gitter.</translation>
    </message>
    <message numerus="yes">
        <source>The region at row %1, column %2 has %n cell(s), and needs one for each digit.</source>
        <translation>
            <numerusform>Die Region in Zeile %1, Spalte %2 hat %n Feld, braucht aber eines für jede Ziffer.</numerusform>
            <numerusform>Die Region in Zeile %1, Spalte %2 hat %n Felder, braucht aber eines für jede Ziffer.</numerusform>
        </translation>
    </message>
    <message>
        <source>The regions overlap or leave a gap at row %1, column %2.</source>
        <translation>Die Regionen überlappen sich in Zeile %1, Spalte %2 oder lassen dort eine Lücke.</translation>
    </message>
    <message>
        <source>The region at row %1, column %2 is not in one piece.</source>
        <translation>Die Region in Zeile %1, Spalte %2 hängt nicht zusammen.</translation>
    </message>
    <message>
        <source>The puzzle has %1 extra regions and diagonals; at most %2 can be played.</source>
        <translation>Das Rätsel hat %1 Zusatzregionen und Diagonalen; höchstens %2 lassen sich spielen.</translation>
    </message>
    <message>
        <source>Two cages overlap at row %1, column %2.</source>
        <translation>Zwei Käfige überlappen sich in Zeile %1, Spalte %2.</translation>
    </message>
    <message>
        <source>The cage at row %1, column %2 has more cells than there are digits.</source>
        <translation>Der Käfig in Zeile %1, Spalte %2 hat mehr Felder, als es Ziffern gibt.</translation>
    </message>
    <message>
        <source>The cage at row %1, column %2 cannot add up to %3.</source>
        <translation>Der Käfig in Zeile %1, Spalte %2 kann nicht die Summe %3 ergeben.</translation>
    </message>
    <message>
        <source>The cages add up to %1, which is not the sum of a full grid.</source>
        <translation>Die Käfige ergeben zusammen %1, und das ist nicht die Summe eines vollen Gitters.</translation>
    </message>
    <message>
        <source>This game was saved by a newer Ninegrid. Update Ninegrid to open it.</source>
        <translation>Dieses Spiel wurde mit einem neueren Ninegrid gespeichert. Aktualisiere Ninegrid, um es zu öffnen.</translation>
    </message>
    <message numerus="yes">
        <source>In this grid, row %1 has %n cell(s), not %2.</source>
        <translation>
            <numerusform>In diesem Gitter hat Zeile %1 %n Feld statt %2.</numerusform>
            <numerusform>In diesem Gitter hat Zeile %1 %n Felder statt %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>The grid is not 4 by 4, 6 by 6 or 9 by 9: it is %1 by %2.</source>
        <translation>Das Gitter ist nicht 4×4, 6×6 oder 9×9, sondern %1×%2 groß.</translation>
    </message>
    <message>
        <source>Row %1, column %2 holds a digit too high for a grid of %3 by %3. If this is a piece of a larger grid, copy all of it.</source>
        <translation>In Zeile %1, Spalte %2 steht eine Ziffer, die für ein Gitter mit %3×%3 zu hoch ist. Wenn das ein Stück eines größeren Gitters ist, kopiere es ganz.</translation>
    </message>
    <message>
        <source>These are the regions of a jigsaw, without its givens. Write the givens first, and the regions after them.</source>
        <translation>Das sind die Regionen eines Chaos-Sudokus ohne seine Vorgaben. Schreibe zuerst die Vorgaben und danach die Regionen.</translation>
    </message>
    <message numerus="yes">
        <source>The jigsaw&apos;s regions are given for %n cell(s), not %1.</source>
        <translation>
            <numerusform>Die Regionen sind für %n Feld angegeben statt für %1.</numerusform>
            <numerusform>Die Regionen sind für %n Felder angegeben statt für %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>The link names its jigsaw&apos;s regions only by a number that SudokuWiki knows. Write out the givens, and after them a region&apos;s number for each cell.</source>
        <translation>Der Link nennt die Regionen nur mit einer Nummer, die allein SudokuWiki kennt. Schreibe die Vorgaben aus und danach für jedes Feld die Nummer seiner Region.</translation>
    </message>
    <message>
        <source>This is SudokuWiki&apos;s packed code for a puzzle with further rules, which Ninegrid cannot read. Use a link that writes the puzzle out in digits.</source>
        <translation>Das ist SudokuWikis gepackter Code für ein Rätsel mit weiteren Regeln, den Ninegrid nicht lesen kann. Nimm einen Link, der das Rätsel in Ziffern ausschreibt.</translation>
    </message>
    <message>
        <source>This is HoDoKu&apos;s own kind of file. Open it in HoDoKu, copy the puzzle there, and paste it here.</source>
        <translation>Das ist HoDoKus eigenes Dateiformat. Öffne die Datei in HoDoKu, kopiere dort das Rätsel und füge es hier ein.</translation>
    </message>
    <message>
        <source>This puzzle seems to have a rule that Ninegrid cannot read, such as one told only in words or a drawing. It does not fit the rules that Ninegrid can read.</source>
        <translation>Dieses Rätsel scheint eine Regel zu haben, die Ninegrid nicht lesen kann, etwa eine, die nur in Worten oder einer Zeichnung steht. Zu den lesbaren Regeln passt es nicht.</translation>
    </message>
    <message>
        <source>This puzzle seems to have a rule that Ninegrid cannot read: its setter&apos;s solution does not fit the rules that it can read.</source>
        <translation>Dieses Rätsel scheint eine Regel zu haben, die Ninegrid nicht lesen kann: Die Lösung des Autors passt nicht zu den lesbaren Regeln.</translation>
    </message>
    <message>
        <source>This is a jigsaw, but this row does not have one given or blank, and one region, for each cell. Check the row, or write the regions below the givens.</source>
        <translation>Dies ist ein Chaos-Sudoku, aber diese Zeile hat nicht für jede Zelle eine Vorgabe oder Lücke und eine Region. Prüfe die Zeile oder schreibe die Regionen unter die Vorgaben.</translation>
    </message>
    <message>
        <source>This seems to be a killer whose cages are written as a map of letters or numbers, or as lists of cells. Ninegrid cannot read that form. Use a link to the puzzle instead.</source>
        <translation>Dies scheint ein Killer-Sudoku zu sein, dessen Käfige als Karte aus Buchstaben oder Zahlen oder als Listen von Zellen geschrieben sind. Ninegrid kann diese Form nicht lesen. Verwende stattdessen einen Link zum Rätsel.</translation>
    </message>
    <message>
        <source>This puzzle seems to have a rule that Ninegrid cannot read (%1). It could be played as drawn if its link held the setter&apos;s solution.</source>
        <extracomment>%1 lists rules, such as &quot;sandwich sums, X-sums&quot;.</extracomment>
        <translation>Dieses Rätsel scheint eine Regel zu haben, die Ninegrid nicht lesen kann (%1). Es ließe sich wie gezeichnet spielen, wenn sein Link die Lösung des Autors enthielte.</translation>
    </message>
    <message>
        <source>The cage at row %1, column %2 has no sum, which this form needs for every cage.</source>
        <translation>Der Käfig in Zeile %1, Spalte %2 hat keine Summe. In diesem Format braucht jeder Käfig eine.</translation>
    </message>
    <message>
        <source>The puzzle&apos;s drawings or texts are too large. Ninegrid shows up to %L1 drawings with %L2 points, within %3 cells of the grid, and %L4 characters of text.</source>
        <extracomment>Each placeholder is a number.</extracomment>
        <translation>Die Zeichnungen oder Texte des Rätsels sind zu groß. Ninegrid zeigt bis zu %L1 Zeichnungen mit %L2 Punkten, höchstens %3 Felder vom Gitter entfernt, und %L4 Zeichen Text.</translation>
    </message>
    <message>
        <source>The puzzle has %1 clues; at most %2 can be played.</source>
        <translation>Das Rätsel hat %1 Bedingungen; spielbar sind höchstens %2.</translation>
    </message>
    <message>
        <source>The clue at row %1, column %2 does not fit its rule.</source>
        <translation>Die Bedingung in Zeile %1, Spalte %2 passt nicht zu ihrer Regel.</translation>
    </message>
    <message>
        <source>The link holds no grid, only an id. Open it in a browser and share or export the puzzle from there as a full link, or ask its setter for one. For a classic puzzle, its 81 digits will do.</source>
        <translation>Der Link enthält kein Gitter, nur eine Kennung. Öffne ihn im Browser und teile oder exportiere das Rätsel dort als vollen Link, oder bitte den Autor um einen. Bei einem klassischen Rätsel genügen seine 81 Ziffern.</translation>
    </message>
    <message>
        <source>This puzzle seems to have a rule that Ninegrid cannot read, such as one told only in words or a drawing. The rules that it can read are not enough to solve it. You can still play it where it was published.</source>
        <translation>Dieses Rätsel scheint eine Regel zu haben, die Ninegrid nicht lesen kann, etwa eine, die nur in Worten oder einer Zeichnung steht. Die lesbaren Regeln reichen zum Lösen nicht aus. Du kannst es weiterhin dort spielen, wo es veröffentlicht wurde.</translation>
    </message>
</context>
<context>
    <name>ninegrid::ReadyBar</name>
    <message>
        <source>Not ready</source>
        <translation>Nicht bereit</translation>
    </message>
    <message>
        <source>Reconnecting to the host…</source>
        <translation>Verbinde neu mit dem Gastgeber&#xa0;…</translation>
    </message>
    <message>
        <source>Waiting for another player</source>
        <translation>Warten auf Mitspieler</translation>
    </message>
    <message>
        <source>Everyone else is ready</source>
        <translation>Alle anderen sind bereit</translation>
    </message>
    <message>
        <source>Waiting for %1</source>
        <extracomment>%1 is one name or a list of names.</extracomment>
        <translation>Warten auf %1</translation>
    </message>
    <message>
        <source>Only watch</source>
        <translation>Nur zusehen</translation>
    </message>
    <message>
        <source>Take a seat</source>
        <translation>Platz nehmen</translation>
    </message>
    <message>
        <source>You are watching</source>
        <translation>Du siehst zu</translation>
    </message>
    <message>
        <source>You get the next free seat</source>
        <translation>Du bekommst den nächsten freien Platz</translation>
    </message>
    <message numerus="yes">
        <source>Waiting for a seat, with %n ahead of you</source>
        <translation>
            <numerusform>Du wartest auf einen Platz, %n vor dir</numerusform>
            <numerusform>Du wartest auf einen Platz, %n vor dir</numerusform>
        </translation>
    </message>
    <message>
        <source>Next race: %1</source>
        <extracomment>%1 is a level, and perhaps a variant, &quot;Friendly&quot; and the race&apos;s number in a cup.</extracomment>
        <translation>Nächstes Rennen: %1</translation>
    </message>
    <message>
        <source>The host has been asked to give you your seat back</source>
        <translation>Der Gastgeber wurde gebeten, dir deinen Platz zurückzugeben</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <extracomment>%1 is a player&apos;s name, and %2 their head start and helping hand.</extracomment>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>%1 (away)</source>
        <extracomment>%1 is the name of a player who has lost their connection.</extracomment>
        <translation>%1 (abwesend)</translation>
    </message>
    <message>
        <source>This race started while you were away. You are in the next one.</source>
        <translation>Dieses Rennen begann, während du weg warst. Beim nächsten bist du dabei.</translation>
    </message>
    <message>
        <source>In half a minute the race starts without those who are away.</source>
        <translation>In einer halben Minute beginnt das Rennen ohne die Abwesenden.</translation>
    </message>
    <message>
        <source>Change</source>
        <extracomment>A button beside Rematch: the host goes back to the table, to choose the level and the seats.</extracomment>
        <translation>Ändern</translation>
    </message>
</context>
<context>
    <name>ninegrid::ReplayBoards</name>
    <message numerus="yes">
        <source>%n wrong</source>
        <extracomment>How many squares hold a wrong digit.</extracomment>
        <translation>
            <numerusform>%n falsch</numerusform>
            <numerusform>%n falsch</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ninegrid::ReplayPage</name>
    <message>
        <source>Replay</source>
        <translation>Replay</translation>
    </message>
    <message>
        <source>Next mistake</source>
        <translation>Nächster Fehler</translation>
    </message>
    <message>
        <source>Wrong digits are marked. A yellow cell held one earlier.</source>
        <translation>Falsche Ziffern sind markiert. In einem gelben Feld stand zuvor eine.</translation>
    </message>
    <message>
        <source>Moment of the race</source>
        <translation>Zeitpunkt im Rennen</translation>
    </message>
</context>
<context>
    <name>ninegrid::ResultPage</name>
    <message>
        <source>Replay</source>
        <translation>Replay</translation>
    </message>
    <message>
        <source>Save record…</source>
        <translation>Speichern&#xa0;…</translation>
    </message>
    <message>
        <source>Finish solo</source>
        <translation>Allein lösen</translation>
    </message>
    <message numerus="yes">
        <source>%n mistake(s)</source>
        <translation>
            <numerusform>%n Fehler</numerusform>
            <numerusform>%n Fehler</numerusform>
        </translation>
    </message>
    <message>
        <source>Unrated, because nobody raced to the end.</source>
        <translation>Ungewertet, weil niemand bis zum Ende gespielt hat.</translation>
    </message>
    <message>
        <source>Unrated, because a hint was taken.</source>
        <translation>Ungewertet, weil ein Tipp genommen wurde.</translation>
    </message>
    <message>
        <source>Your rating: %1 (%2)</source>
        <extracomment>%1 is the new rating and %2 the change, such as +16.</extracomment>
        <translation>Deine Wertung: %1 (%2)</translation>
    </message>
    <message>
        <source>Seed %1</source>
        <extracomment>The seed is the random number that chose the grid; %1 is its 32 hex digits.</extracomment>
        <translation>Startwert %1</translation>
    </message>
    <message>
        <source>Checked: the grid matches the seed, and the result the moves.</source>
        <translation>Geprüft: Das Gitter passt zum Startwert und das Ergebnis zu den Zügen.</translation>
    </message>
    <message>
        <source>Save the race record</source>
        <translation>Rennaufzeichnung speichern</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>Als %1 gespeichert.</translation>
    </message>
    <message>
        <source>Ghosts</source>
        <extracomment>A button. A ghost is the record of somebody&apos;s finished run, to race against.</extracomment>
        <translation>Geister</translation>
    </message>
    <message>
        <source>Race against %1</source>
        <extracomment>%1 is a player&apos;s name and their time.</extracomment>
        <translation>Rennen gegen %1</translation>
    </message>
    <message>
        <source>Copy a challenge link (%1)</source>
        <extracomment>%1 is a player&apos;s name and their time.</extracomment>
        <translation>Herausforderung als Link kopieren (%1)</translation>
    </message>
    <message>
        <source>The link is copied. Whoever opens it races this run.</source>
        <translation>Der Link ist kopiert. Wer ihn öffnet, tritt gegen diesen Lauf an.</translation>
    </message>
    <message>
        <source>Race a run again, or challenge a friend with it</source>
        <translation>Tritt gegen einen Lauf an, oder fordere damit jemanden heraus</translation>
    </message>
    <message>
        <source>Seed and check</source>
        <translation>Startwert und Prüfung</translation>
    </message>
    <message>
        <source>Checking the record…</source>
        <translation>Prüfe die Aufzeichnung …</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Analyse</translation>
    </message>
    <message>
        <source>The table closed</source>
        <translation>Der Tisch wurde geschlossen</translation>
    </message>
    <message>
        <source>Right cells over time; × marks a mistake</source>
        <extracomment>The title of a chart. Keep the ×, which is the mark that the chart draws.</extracomment>
        <translation>Richtige Felder im Zeitverlauf; × ist ein Fehler</translation>
    </message>
    <message>
        <source>The host’s computer dropped out for a while. Moves made meanwhile count from when they were made.</source>
        <translation>Der Computer des Gastgebers war eine Weile weg. Züge aus dieser Zeit zählen ab dem Moment, in dem sie gemacht wurden.</translation>
    </message>
    <message>
        <source>Unrated, because the race was interrupted.</source>
        <translation>Ungewertet, weil das Rennen unterbrochen wurde.</translation>
    </message>
    <message>
        <source>interrupted</source>
        <translation>unterbrochen</translation>
    </message>
    <message>
        <source>Time ran out at %1</source>
        <extracomment>%1 is a time on the race clock.</extracomment>
        <translation>Zeit war bei %1 um</translation>
    </message>
    <message>
        <source>The end of the cup</source>
        <translation>Der Pokal ist entschieden</translation>
    </message>
    <message>
        <source>The last race</source>
        <translation>Das letzte Rennen</translation>
    </message>
</context>
<context>
    <name>ninegrid::ReviewWords</name>
    <message>
        <source>Par %1</source>
        <extracomment>As in golf: the time that a typical player needs. Keep it very short.</extracomment>
        <translation>Richtzeit %1</translation>
    </message>
    <message>
        <source>Level with par</source>
        <translation>Genau die Richtzeit</translation>
    </message>
    <message>
        <source>%1 over par</source>
        <extracomment>%1 is a length of time.</extracomment>
        <translation>%1 über der Richtzeit</translation>
    </message>
    <message>
        <source>%1 under par</source>
        <translation>%1 unter der Richtzeit</translation>
    </message>
    <message>
        <source>These moves show nothing to work on.</source>
        <translation>Diese Züge zeigen nichts, was du üben müsstest.</translation>
    </message>
    <message>
        <source>Work on “%1”: it was the easiest step where you stalled for %2.</source>
        <extracomment>%1 is a technique and %2 a length of time.</extracomment>
        <translation>Übe „%1“: Das war der leichteste Weg, wo du %2 gestockt hast.</translation>
    </message>
    <message>
        <source>To get quicker, practise “%1”, the hardest step that you got past.</source>
        <extracomment>%1 is a technique.</extracomment>
        <translation>Um schneller zu werden, übe „%1“, deinen schwersten Schritt.</translation>
    </message>
    <message>
        <source>Difficulty %1</source>
        <extracomment>A puzzle&apos;s difficulty, such as 2.3. Keep it very short.</extracomment>
        <translation>Schwierigkeit %1</translation>
    </message>
    <message>
        <source>Work on “%1”: it was the hardest step that you needed help with.</source>
        <extracomment>%1 is a technique.</extracomment>
        <translation>Übe „%1“: Das war der schwerste Schritt, bei dem du Hilfe brauchtest.</translation>
    </message>
    <message>
        <source>Work on “%1”: it was the hardest step left when you looked at the solution.</source>
        <extracomment>%1 is a technique.</extracomment>
        <translation>Übe „%1“: Das war der schwerste offene Schritt, als du die Lösung angesehen hast.</translation>
    </message>
    <message>
        <source>Work on “%1”: it offered a sure digit when you wrote a wrong one. That mistake stood for %2.</source>
        <extracomment>%1 is a technique and %2 a length of time.</extracomment>
        <translation>Übe „%1“: Damit wäre eine Ziffer sicher gewesen, als du eine falsche schriebst. Dieser Fehler stand %2 lang.</translation>
    </message>
</context>
<context>
    <name>ninegrid::RuleNames</name>
    <message>
        <source>thermometers</source>
        <translation>Thermometer</translation>
    </message>
    <message>
        <source>slow thermometers</source>
        <translation>langsame Thermometer</translation>
    </message>
    <message>
        <source>arrows</source>
        <translation>Pfeile</translation>
    </message>
    <message>
        <source>double arrows</source>
        <translation>Doppelpfeile</translation>
    </message>
    <message>
        <source>Kropki dots</source>
        <translation>Kropki-Punkte</translation>
    </message>
    <message>
        <source>XV pairs</source>
        <translation>XV-Paare</translation>
    </message>
    <message>
        <source>sums of two neighbours</source>
        <translation>Summen zweier Nachbarn</translation>
    </message>
    <message>
        <source>non-consecutive neighbours</source>
        <translation>nicht aufeinanderfolgende Nachbarn</translation>
    </message>
    <message>
        <source>quadruple circles</source>
        <translation>Quadrupel-Kreise</translation>
    </message>
    <message>
        <source>whisper lines</source>
        <translation>Flüsterlinien</translation>
    </message>
    <message>
        <source>between lines</source>
        <translation>Between-Linien</translation>
    </message>
    <message>
        <source>lockout lines</source>
        <translation>Lockout-Linien</translation>
    </message>
    <message>
        <source>region sum lines</source>
        <translation>Regionssummen-Linien</translation>
    </message>
    <message>
        <source>entropic lines</source>
        <translation>Entropie-Linien</translation>
    </message>
    <message>
        <source>modular lines</source>
        <translation>Modulo-Linien</translation>
    </message>
    <message>
        <source>consecutive lines</source>
        <translation>Folgelinien</translation>
    </message>
    <message>
        <source>renban lines</source>
        <translation>Renban-Linien</translation>
    </message>
    <message>
        <source>nabner lines</source>
        <translation>Nabner-Linien</translation>
    </message>
    <message>
        <source>zipper lines</source>
        <translation>Zipper-Linien</translation>
    </message>
    <message>
        <source>palindromes</source>
        <translation>Palindrome</translation>
    </message>
    <message>
        <source>clones</source>
        <translation>Klone</translation>
    </message>
    <message>
        <source>little killer sums</source>
        <translation>Little-Killer-Summen</translation>
    </message>
    <message>
        <source>sandwich sums</source>
        <translation>Sandwich-Summen</translation>
    </message>
    <message>
        <source>X-sums</source>
        <translation>X-Summen</translation>
    </message>
    <message>
        <source>skyscrapers</source>
        <translation>Hochhäuser</translation>
    </message>
    <message>
        <source>odd and even cells</source>
        <translation>gerade und ungerade Felder</translation>
    </message>
    <message>
        <source>minimum and maximum cells</source>
        <translation>Minimum- und Maximum-Felder</translation>
    </message>
    <message>
        <source>greater-than signs</source>
        <translation>Größer-als-Zeichen</translation>
    </message>
    <message>
        <source>anti-king</source>
        <translation>Anti-König</translation>
    </message>
    <message>
        <source>anti-knight</source>
        <translation>Anti-Springer</translation>
    </message>
    <message>
        <source>disjoint groups</source>
        <translation>disjunkte Gruppen</translation>
    </message>
    <message>
        <source>global entropy</source>
        <translation>globale Entropie</translation>
    </message>
    <message>
        <source>indexing cells</source>
        <translation>Index-Felder</translation>
    </message>
    <message>
        <source>fog of war</source>
        <translation>Nebel</translation>
    </message>
    <message>
        <source>a grid without boxes</source>
        <translation>ein Gitter ohne Blöcke</translation>
    </message>
    <message>
        <source>repeats in rows and columns</source>
        <translation>Wiederholungen in Zeilen und Spalten</translation>
    </message>
    <message>
        <source>a variant told in words</source>
        <translation>eine in Worten genannte Variante</translation>
    </message>
    <message>
        <source>a negative constraint, where a missing dot or sign is a clue too</source>
        <translation>eine negative Bedingung, bei der auch ein fehlender Punkt oder ein fehlendes Zeichen ein Hinweis ist</translation>
    </message>
</context>
<context>
    <name>ninegrid::RuleWords</name>
    <message>
        <source>Each row, column and outlined region holds 1 to %1 once.</source>
        <extracomment>%1 is the highest digit.</extracomment>
        <translation>Jede Zeile, Spalte und umrandete Region enthält 1 bis %1 je einmal.</translation>
    </message>
    <message>
        <source>Each row, column and box holds 1 to %1 once.</source>
        <extracomment>%1 is the highest digit.</extracomment>
        <translation>Jede Zeile, jede Spalte und jeder Block enthält 1 bis %1 je einmal.</translation>
    </message>
    <message>
        <source>Each marked diagonal also holds every digit once.</source>
        <translation>Auch jede markierte Diagonale enthält jede Ziffer einmal.</translation>
    </message>
    <message>
        <source>Each shaded area also holds every digit once.</source>
        <translation>Auch jede getönte Fläche enthält jede Ziffer einmal.</translation>
    </message>
    <message>
        <source>Pieces with the same letter belong together.</source>
        <extracomment>Of a cage or region whose cells do not all touch.</extracomment>
        <translation>Teile mit demselben Buchstaben gehören zusammen.</translation>
    </message>
    <message>
        <source>Ninegrid does not know all the rules of this puzzle. Its hints use only the classic ones.</source>
        <translation>Ninegrid kennt nicht alle Regeln dieses Rätsels. Die Tipps nutzen nur die klassischen.</translation>
    </message>
    <message>
        <source>Ninegrid does not know all the rules of this puzzle. Its hints use the classic ones and these:</source>
        <translation>Ninegrid kennt nicht alle Regeln dieses Rätsels. Die Tipps nutzen die klassischen und diese:</translation>
    </message>
    <message>
        <source>by %1</source>
        <extracomment>Under a puzzle&apos;s title. %1 is the name of whoever made it.</extracomment>
        <translation>von %1</translation>
    </message>
    <message>
        <source>Not every possible dot is shown.</source>
        <translation>Nicht jeder mögliche Punkt ist eingezeichnet.</translation>
    </message>
</context>
<context>
    <name>ninegrid::RulesDrill</name>
    <message>
        <source>Each row, column and box must hold 1 to %1 once.</source>
        <extracomment>%1 is the highest digit.</extracomment>
        <translation>Jede Zeile, jede Spalte und jeder Block muss 1 bis %1 je einmal enthalten.</translation>
    </message>
    <message>
        <source>This is the solution.</source>
        <translation>Das ist die Lösung.</translation>
    </message>
    <message>
        <source>The grid is solved: every row, column and box holds each digit once.</source>
        <translation>Das Gitter ist gelöst: Jede Zeile, jede Spalte und jeder Block enthält jede Ziffer einmal.</translation>
    </message>
    <message>
        <source>Fill in the grid: select an empty cell, and press a digit to write it in.</source>
        <translation>Fülle das Gitter: Wähle ein leeres Feld und drücke eine Ziffer, um sie einzutragen.</translation>
    </message>
</context>
<context>
    <name>ninegrid::RulesPanel</name>
    <message>
        <source>Rules of this puzzle</source>
        <translation>Regeln dieses Rätsels</translation>
    </message>
</context>
<context>
    <name>ninegrid::SeatEditor</name>
    <message>
        <source>Helping hand</source>
        <translation>Helfende Hand</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Dein Name</translation>
    </message>
    <message>
        <source>Wrong digits are marked at once, and Hint shows where to look.</source>
        <translation>Falsche Ziffern werden sofort markiert, und „Tipp“ zeigt, wo du suchen sollst.</translation>
    </message>
    <message>
        <source>Head start of %1</source>
        <extracomment>%1 is a player&apos;s name.</extracomment>
        <translation>Vorsprung von %1</translation>
    </message>
    <message>
        <source>Head start: none</source>
        <translation>Vorsprung: keiner</translation>
    </message>
    <message numerus="yes">
        <source>Head start: %n more digit(s) given</source>
        <translation>
            <numerusform>Vorsprung: %n Vorgabe mehr</numerusform>
            <numerusform>Vorsprung: %n Vorgaben mehr</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ninegrid::SeatList</name>
    <message>
        <source>Remove %1</source>
        <extracomment>%1 is a player&apos;s name.</extracomment>
        <translation>%1 entfernen</translation>
    </message>
    <message>
        <source>host</source>
        <extracomment>Marks the player whose table it is.</extracomment>
        <translation>Gastgeber</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>Bereit</translation>
    </message>
    <message>
        <source>Not ready</source>
        <translation>Nicht bereit</translation>
    </message>
    <message>
        <source>Waiting for a seat</source>
        <translation>Wartet auf Platz</translation>
    </message>
    <message>
        <source>Watching</source>
        <translation>Zuschauen</translation>
    </message>
    <message>
        <source>Free seat</source>
        <translation>Freier Platz</translation>
    </message>
    <message>
        <source>Head start and help for %1</source>
        <extracomment>%1 is a player&apos;s name.</extracomment>
        <translation>Vorsprung und Hilfe für %1</translation>
    </message>
    <message>
        <source>Your name, head start and help</source>
        <translation>Dein Name, Vorsprung und Hilfe</translation>
    </message>
    <message>
        <source>Change your name</source>
        <translation>Deinen Namen ändern</translation>
    </message>
    <message>
        <source>slow connection, %1 ms</source>
        <extracomment>The time that a message takes to the host and back, in milliseconds.</extracomment>
        <translation>langsame Verbindung, %1 ms</translation>
    </message>
    <message>
        <source>Away</source>
        <extracomment>The player&apos;s connection is lost, and their seat is kept.</extracomment>
        <translation>Abwesend</translation>
    </message>
</context>
<context>
    <name>ninegrid::SettingsPage</name>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>Leave the race table to change the language.</source>
        <translation>Verlasse den Tisch, um die Sprache zu ändern.</translation>
    </message>
    <message>
        <source>Shown to the others in a race</source>
        <translation>Für die anderen im Rennen sichtbar</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Wie das System</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Hell</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Dunkel</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Design</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Sprache</translation>
    </message>
    <message>
        <source>Highlight the row, column and box</source>
        <translation>Zeile, Spalte und Block hervorheben</translation>
    </message>
    <message>
        <source>Highlight the same digit</source>
        <translation>Gleiche Ziffer hervorheben</translation>
    </message>
    <message>
        <source>Erase notes automatically</source>
        <translation>Notizen automatisch löschen</translation>
    </message>
    <message>
        <source>Pick a digit first, then click cells</source>
        <translation>Erst Ziffer wählen, dann Felder anklicken</translation>
    </message>
    <message>
        <source>Hide the clock</source>
        <translation>Uhr ausblenden</translation>
    </message>
    <message>
        <source>Pause when the window loses focus</source>
        <translation>Pausieren, wenn das Fenster inaktiv wird</translation>
    </message>
    <message>
        <source>Less motion</source>
        <translation>Weniger Bewegung</translation>
    </message>
    <message>
        <source>Show wrong digits at once (no best time)</source>
        <translation>Fehler sofort zeigen (keine Bestzeit)</translation>
    </message>
    <message>
        <source>Show corner marks and expert tools</source>
        <translation>Ecknotizen und Profi-Extras zeigen</translation>
    </message>
    <message>
        <source>Beep when a race table wants me</source>
        <translation>Ton, wenn ein Renntisch mich ruft</translation>
    </message>
    <message>
        <source>Board</source>
        <extracomment>The labels of the switches have room for about 48 letters.</extracomment>
        <translation>Brett</translation>
    </message>
    <message>
        <source>Digits and notes</source>
        <translation>Ziffern und Notizen</translation>
    </message>
    <message>
        <source>Clock and sound</source>
        <translation>Uhr und Ton</translation>
    </message>
    <message>
        <source>High contrast, dark</source>
        <translation>Hoher Kontrast, dunkel</translation>
    </message>
    <message>
        <source>High contrast, light</source>
        <translation>Hoher Kontrast, hell</translation>
    </message>
    <message>
        <source>Standard</source>
        <extracomment>The colour of the player&apos;s digits, the selection and the main buttons.</extracomment>
        <translation>Standard</translation>
    </message>
    <message>
        <source>Teal</source>
        <translation>Petrol</translation>
    </message>
    <message>
        <source>Purple</source>
        <translation>Lila</translation>
    </message>
    <message>
        <source>Amber</source>
        <translation>Bernstein</translation>
    </message>
    <message>
        <source>Graphite</source>
        <translation>Graphit</translation>
    </message>
    <message>
        <source>Accent colour</source>
        <translation>Akzentfarbe</translation>
    </message>
</context>
<context>
    <name>ninegrid::ShortcutsPage</name>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>Tastenkürzel</translation>
    </message>
    <message>
        <source>On the board</source>
        <translation>Auf dem Brett</translation>
    </message>
    <message>
        <source>Move the selection</source>
        <translation>Auswahl bewegen</translation>
    </message>
    <message>
        <source>Arrow keys</source>
        <translation>Pfeiltasten</translation>
    </message>
    <message>
        <source>Select several cells</source>
        <translation>Mehrere Felder wählen</translation>
    </message>
    <message>
        <source>Shift+arrow keys</source>
        <translation>Umschalt+Pfeiltasten</translation>
    </message>
    <message>
        <source>Write a digit</source>
        <translation>Ziffer eintragen</translation>
    </message>
    <message>
        <source>Make one note</source>
        <translation>Einzelne Notiz machen</translation>
    </message>
    <message>
        <source>Shift+1–9 (on AZERTY, the top row without Shift)</source>
        <translation>Umschalt+1–9 (bei AZERTY die obere Reihe ohne Umschalt)</translation>
    </message>
    <message>
        <source>Put the picked digit down</source>
        <translation>Gewählte Ziffer setzen</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Leertaste</translation>
    </message>
    <message>
        <source>In a game</source>
        <translation>Im Spiel</translation>
    </message>
    <message>
        <source>Anywhere</source>
        <translation>Überall</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Select all cells</source>
        <translation>Alle Felder auswählen</translation>
    </message>
    <message>
        <source>Select a digit’s cells</source>
        <translation>Felder einer Ziffer auswählen</translation>
    </message>
    <message>
        <source>Double-click</source>
        <translation>Doppelklick</translation>
    </message>
    <message>
        <source>Make one note, on any keyboard</source>
        <translation>Eine Notiz, auf jeder Tastatur</translation>
    </message>
    <message>
        <source>Make one corner mark</source>
        <translation>Eine Ecknotiz schreiben</translation>
    </message>
    <message>
        <source>Colour cells</source>
        <translation>Felder färben</translation>
    </message>
    <message>
        <source>Apply a hint’s step to the notes</source>
        <translation>Tipp-Schritt auf die Notizen anwenden</translation>
    </message>
    <message>
        <source>Next mode, with the expert tools shown</source>
        <translation>Nächster Modus, mit Profi-Extras</translation>
    </message>
</context>
<context>
    <name>ninegrid::Sideline</name>
    <message>
        <source>Finish solo</source>
        <translation>Allein lösen</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Verlassen</translation>
    </message>
    <message>
        <source>The race is over for you</source>
        <translation>Das Rennen ist für dich vorbei</translation>
    </message>
    <message>
        <source>Returning to your seat…</source>
        <translation>Zurück zu deinem Platz&#xa0;…</translation>
    </message>
    <message>
        <source>Your grid is full</source>
        <translation>Dein Gitter ist voll</translation>
    </message>
    <message>
        <source>The race is unrated.</source>
        <translation>Das Rennen wird nicht gewertet.</translation>
    </message>
    <message>
        <source>Reconnecting to the host…</source>
        <translation>Verbinde neu mit dem Gastgeber&#xa0;…</translation>
    </message>
    <message>
        <source>Stay here. Your finish is sent as soon as the connection is back.</source>
        <translation>Bleib hier. Dein Ergebnis wird gesendet, sobald die Verbindung wieder da ist.</translation>
    </message>
</context>
<context>
    <name>ninegrid::Slides</name>
    <message>
        <source>The %1 in %2 is wrong. What you wrote after it may be wrong too.</source>
        <extracomment>%1 is a digit and %2 a cell: &quot;row 3, column 5&quot;.</extracomment>
        <translation>Die %1 in %2 ist falsch. Was du danach eingetragen hast, kann auch falsch sein.</translation>
    </message>
    <message>
        <source>A wrong digit</source>
        <translation>Eine falsche Ziffer</translation>
    </message>
    <message>
        <source>Your digits are right, but no rule that Ninegrid knows proves another. It can reveal the one in %1.</source>
        <extracomment>%1 is a cell: &quot;row 3, column 5&quot;.</extracomment>
        <translation>Deine Ziffern stimmen, aber keine Regel, die Ninegrid kennt, beweist eine weitere. Es kann die in %1 aufdecken.</translation>
    </message>
    <message>
        <source>No rule applies</source>
        <translation>Keine Regel greift</translation>
    </message>
    <message>
        <source>Look at %1: only one cell is empty.</source>
        <extracomment>%1 is a row, column or box.</extracomment>
        <translation>Sieh dir %1 an: Nur ein Feld ist leer.</translation>
    </message>
    <message>
        <source>Look at %1: one of its missing digits fits in only one cell.</source>
        <extracomment>%1 is a row, column or box.</extracomment>
        <translation>Sieh dir %1 an: Eine der fehlenden Ziffern passt nur in ein Feld.</translation>
    </message>
    <message>
        <source>Look at %1: only one digit fits there.</source>
        <extracomment>%1 is a cell: &quot;row 3, column 5&quot;.</extracomment>
        <translation>Sieh dir %1 an: Dort passt nur eine Ziffer.</translation>
    </message>
    <message>
        <source>Look at where the digit %1 can go in %2.</source>
        <extracomment>%2 is one or more rows, columns or boxes.</extracomment>
        <translation>Sieh nach, wo die %1 in %2 stehen kann.</translation>
    </message>
    <message>
        <source>Look at which digits can go in %1.</source>
        <extracomment>%1 is a row, column or box, or a list of cells.</extracomment>
        <translation>Sieh nach, welche Ziffern in %1 passen.</translation>
    </message>
    <message numerus="yes">
        <source>It is the first of %n steps that prove a digit.</source>
        <extracomment>There are always at least two.</extracomment>
        <translation>
            <numerusform>Das ist der erste von %n Schritten, die eine Ziffer beweisen.</numerusform>
            <numerusform>Das ist der erste von %n Schritten, die eine Ziffer beweisen.</numerusform>
        </translation>
    </message>
    <message>
        <source>The digit that belongs in %1 is not among its notes.</source>
        <extracomment>%1 is a cell: &quot;row 3, column 5&quot;.</extracomment>
        <translation>Die Ziffer, die in %1 gehört, fehlt dort in den Notizen.</translation>
    </message>
    <message>
        <source>A missing note</source>
        <translation>Eine fehlende Notiz</translation>
    </message>
    <message>
        <source>Look at %1, and add up the cages there.</source>
        <translation>Zähle die Käfige in %1 zusammen.</translation>
    </message>
    <message>
        <source>Look at %1, and at the regions that lie mostly there.</source>
        <extracomment>%1 is one or more rows or columns.</extracomment>
        <translation>Sieh dir die Regionen an, die größtenteils in %1 liegen.</translation>
    </message>
    <message>
        <source>What do the sums leave for %1?</source>
        <extracomment>%1 is a cell: &quot;row 3, column 5&quot;.</extracomment>
        <translation>Was lassen die Summen für %1 übrig?</translation>
    </message>
    <message>
        <source>Count from 1 to %2. Which digit is missing from %1?</source>
        <extracomment>%1 is a row, column or box.</extracomment>
        <translation>Zähle von 1 bis %2. Welche Ziffer fehlt in %1?</translation>
    </message>
    <message>
        <source>link %1 of %2</source>
        <extracomment>Of a chain.</extracomment>
        <translation>Glied %1 von %2</translation>
    </message>
    <message>
        <source>A clash</source>
        <translation>Ein Konflikt</translation>
    </message>
    <message>
        <source>The digit %1 is already in %2.</source>
        <extracomment>%1 is a digit, and %2 a row, column or box.</extracomment>
        <translation>Die %1 steht schon in %2.</translation>
    </message>
    <message>
        <source>A dead end</source>
        <translation>Eine Sackgasse</translation>
    </message>
    <message>
        <source>A guess</source>
        <translation>Geraten</translation>
    </message>
    <message>
        <source>The digit clashed with nothing, but nothing proved it either. Its cell could only be settled later on.</source>
        <translation>Die Ziffer ergab keinen Konflikt, aber bewiesen war sie auch nicht. Ihr Feld ließ sich erst später bestimmen.</translation>
    </message>
    <message>
        <source>If %1 were %2, you would reach this dead end: no digit is left for %3. Let us see how.</source>
        <extracomment>%1 and %3 are cells, and %2 is a digit.</extracomment>
        <translation>Wäre %1 eine %2, kämst du in diese Sackgasse: Für %3 bleibt keine Ziffer. Sehen wir uns an, wie.</translation>
    </message>
    <message>
        <source>If %1 were %2, you would reach this dead end: the digit %3 has no place left in %4. Let us see how.</source>
        <extracomment>%1 is a cell, %2 and %3 are digits, and %4 is a row, column or box.</extracomment>
        <translation>Wäre %1 eine %2, kämst du in diese Sackgasse: Die %3 hat in %4 keinen Platz mehr. Sehen wir uns an, wie.</translation>
    </message>
    <message numerus="yes">
        <source>This is the whole chain. Its %n links are the solid arrows, and dashed ones join them. Let us follow it link by link.</source>
        <extracomment>There are always at least two.</extracomment>
        <translation>
            <numerusform>Das ist die ganze Kette. Ihre %n Glieder sind die durchgezogenen Pfeile, und gestrichelte verbinden sie. Folgen wir ihr Glied für Glied.</numerusform>
            <numerusform>Das ist die ganze Kette. Ihre %n Glieder sind die durchgezogenen Pfeile, und gestrichelte verbinden sie. Folgen wir ihr Glied für Glied.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This is the whole chain. Its %n links are the solid arrows. Let us follow it link by link.</source>
        <extracomment>There are always at least two.</extracomment>
        <translation>
            <numerusform>Das ist die ganze Kette. Ihre %n Glieder sind die durchgezogenen Pfeile. Folgen wir ihr Glied für Glied.</numerusform>
            <numerusform>Das ist die ganze Kette. Ihre %n Glieder sind die durchgezogenen Pfeile. Folgen wir ihr Glied für Glied.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This is the whole chain. Its %n links are the dashed arrows. Let us follow it link by link.</source>
        <extracomment>There are always at least two.</extracomment>
        <translation>
            <numerusform>Das ist die ganze Kette. Ihre %n Glieder sind die gestrichelten Pfeile. Folgen wir ihr Glied für Glied.</numerusform>
            <numerusform>Das ist die ganze Kette. Ihre %n Glieder sind die gestrichelten Pfeile. Folgen wir ihr Glied für Glied.</numerusform>
        </translation>
    </message>
    <message>
        <source>Look at %1: which digits have only a few places there?</source>
        <extracomment>%1 is a row, column or box.</extracomment>
        <translation>Sieh dir %1 an: Welche Ziffern haben dort nur wenige Plätze?</translation>
    </message>
    <message>
        <source>Where in %2 can the digit %1 go?</source>
        <extracomment>%1 is a digit, and %2 a row, column or box.</extracomment>
        <translation>Wo in %2 kann die %1 stehen?</translation>
    </message>
    <message>
        <source>Look at %1, and count from 1 to %2. Which digit is not yet in this cell’s row, column or box?</source>
        <extracomment>%1 is a cell: &quot;row 3, column 5&quot;.</extracomment>
        <translation>Sieh dir %1 an und zähle von 1 bis %2. Welche Ziffer steht noch nicht in Zeile, Spalte oder Block dieses Felds?</translation>
    </message>
    <message>
        <source>Count from 1 to %2. Which digit is still possible in %1?</source>
        <translation>Zähle von 1 bis %2. Welche Ziffer ist in %1 noch möglich?</translation>
    </message>
    <message>
        <source>The digit %1 is already in %2, and the rules make these two cells differ.</source>
        <extracomment>%1 is a digit, and %2 a cell.</extracomment>
        <translation>Die %1 steht schon in %2, und nach den Regeln müssen diese beiden Felder verschieden sein.</translation>
    </message>
    <message>
        <source>Look at %1, and add up the clues there.</source>
        <extracomment>%1 is one or more rows, columns or boxes.</extracomment>
        <translation>Zähle die Summen der Bedingungen in %1 zusammen.</translation>
    </message>
    <message>
        <source>Look at %1, and at which digits it allows.</source>
        <extracomment>%1 is &quot;the thermometer at R1C3&quot;, or another clue.</extracomment>
        <translation>Sieh nach, welche Ziffern %1 erlaubt.</translation>
    </message>
    <message>
        <source>Which digit does the clue leave for %1?</source>
        <extracomment>%1 is a cell: &quot;row 3, column 5&quot;.</extracomment>
        <translation>Welche Ziffer lässt die Bedingung für %1 übrig?</translation>
    </message>
</context>
<context>
    <name>ninegrid::SoloPage</name>
    <message>
        <source>%1 – Solved</source>
        <translation>%1 – Gelöst</translation>
    </message>
    <message>
        <source>%1 – Paused</source>
        <translation>%1 – Pausiert</translation>
    </message>
    <message>
        <source>The board is cleared. The clock runs on.</source>
        <translation>Das Brett ist geleert. Die Uhr läuft weiter.</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>That game is gone, or open in another window.</source>
        <translation>Dieses Spiel ist weg oder in einem anderen Fenster offen.</translation>
    </message>
    <message>
        <source>Your last game is kept.</source>
        <translation>Dein letztes Spiel bleibt erhalten.</translation>
    </message>
    <message>
        <source>Go back to it</source>
        <translation>Zurück dorthin</translation>
    </message>
    <message>
        <source>Every digit on the board is right.</source>
        <translation>Alle Ziffern auf dem Brett sind richtig.</translation>
    </message>
    <message numerus="yes">
        <source>%n wrong digit(s), struck through.</source>
        <translation>
            <numerusform>%n falsche Ziffer, durchgestrichen.</numerusform>
            <numerusform>%n falsche Ziffern, durchgestrichen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Mistakes so far: %1</source>
        <translation>Fehler bisher: %1</translation>
    </message>
    <message>
        <source>The grid is full, but not right yet.</source>
        <translation>Das Gitter ist voll, stimmt aber noch nicht.</translation>
    </message>
    <message>
        <source>Your digits are right, but the notes in %1 lack its digit.</source>
        <extracomment>%1 is a cell: &quot;row 3, column 5&quot;. Other such cells are marked on the board.</extracomment>
        <translation>Deine Ziffern stimmen, aber den Notizen in %1 fehlt die richtige.</translation>
    </message>
    <message>
        <source>Daily</source>
        <extracomment>Today&apos;s daily puzzle. Keep it very short.</extracomment>
        <translation>Heute</translation>
    </message>
    <message>
        <source>A hint would rule out a best time.</source>
        <translation>Mit einem Tipp gäbe es keine Bestzeit.</translation>
    </message>
    <message>
        <source>That digit is given. Select the cell that you want to have revealed.</source>
        <translation>Diese Ziffer ist vorgegeben. Wähle das Feld, das du aufdecken möchtest.</translation>
    </message>
    <message>
        <source>Your %1 is right. That counts as a hint.</source>
        <extracomment>%1 is a digit.</extracomment>
        <translation>Deine %1 stimmt. Das zählt als Tipp.</translation>
    </message>
    <message>
        <source>This cell holds %1. That counts as a hint.</source>
        <translation>In dieses Feld gehört die %1. Das zählt als Tipp.</translation>
    </message>
    <message>
        <source>Give up, and see the solution? It counts as a hint.</source>
        <translation>Aufgeben und die Lösung ansehen? Das zählt als Tipp.</translation>
    </message>
    <message>
        <source>Show the solution</source>
        <translation>Lösung zeigen</translation>
    </message>
    <message>
        <source>This game was too long to be put into a link.</source>
        <translation>Dieses Spiel war zu lang für einen Link.</translation>
    </message>
    <message>
        <source>A link with your run is copied. Send it to %1.</source>
        <extracomment>%1 is the name of the player who sent a challenge.</extracomment>
        <translation>Ein Link mit deinem Lauf ist kopiert. Schicke ihn an %1.</translation>
    </message>
</context>
<context>
    <name>ninegrid::SolutionPage</name>
    <message>
        <source>Solution</source>
        <translation>Lösung</translation>
    </message>
    <message>
        <source>Steps to the solution</source>
        <translation>Schritte zur Lösung</translation>
    </message>
    <message>
        <source>Explanation</source>
        <translation>Erklärung</translation>
    </message>
    <message>
        <source>The solution</source>
        <translation>Die Lösung</translation>
    </message>
    <message>
        <source>No rule applies</source>
        <translation>Keine Regel greift</translation>
    </message>
    <message>
        <source>The rest takes trial and error.</source>
        <translation>Der Rest geht nur durch Probieren.</translation>
    </message>
    <message>
        <source>The list has the steps that lead here from your right digits. Choose one to see it explained. Your game is kept as you left it.</source>
        <translation>Die Liste zeigt die Schritte, die von deinen richtigen Ziffern hierher führen. Wähle einen, um ihn erklärt zu bekommen. Dein Spiel bleibt, wie du es verlassen hast.</translation>
    </message>
    <message>
        <source>The dashed frames mark the cells where your digit was wrong.</source>
        <translation>Die gestrichelten Rahmen markieren die Felder, in denen deine Ziffer falsch war.</translation>
    </message>
</context>
<context>
    <name>ninegrid::SolvePlayer</name>
    <message>
        <source>Right cells; stalls are shaded, × is a mistake, dashes are par</source>
        <extracomment>The title of a chart. Keep the ×, which is the mark that the chart draws.</extracomment>
        <translation>Richtige Felder; Stocken ist grau, × ein Fehler, gestrichelt die Richtzeit</translation>
    </message>
    <message>
        <source>Right cells; stalls are shaded, × is a mistake</source>
        <translation>Richtige Felder; Stocken ist grau, × ein Fehler</translation>
    </message>
    <message>
        <source>Moment of the solve</source>
        <translation>Zeitpunkt im Spiel</translation>
    </message>
</context>
<context>
    <name>ninegrid::SolveReviewPage</name>
    <message>
        <source>Review</source>
        <translation>Analyse</translation>
    </message>
    <message>
        <source>Unfinished after %1</source>
        <extracomment>%1 is a length of time.</extracomment>
        <translation>Offen nach %1</translation>
    </message>
    <message>
        <source>The moves before %1 were not timed.</source>
        <extracomment>%1 is a time on the game&apos;s clock.</extracomment>
        <translation>Die Züge vor %1 haben keine Zeit.</translation>
    </message>
    <message>
        <source>Practise it</source>
        <extracomment>A button under a sentence that names a technique.</extracomment>
        <translation>Üben</translation>
    </message>
    <message>
        <source>Challenge a friend</source>
        <translation>Herausfordern</translation>
    </message>
    <message>
        <source>The link is copied. Whoever opens it races this run.</source>
        <translation>Der Link ist kopiert. Wer ihn öffnet, tritt gegen diesen Lauf an.</translation>
    </message>
    <message numerus="yes">
        <source>with %n hint(s)</source>
        <translation>
            <numerusform>mit %n Tipp</numerusform>
            <numerusform>mit %n Tipps</numerusform>
        </translation>
    </message>
    <message>
        <source>with help</source>
        <translation>mit Hilfe</translation>
    </message>
    <message>
        <source>solution seen</source>
        <extracomment>After the time of a solve: &quot;4:26 · solution seen&quot;.</extracomment>
        <translation>Lösung angesehen</translation>
    </message>
</context>
<context>
    <name>ninegrid::SolvedList</name>
    <message numerus="yes">
        <source>%n mistake(s)</source>
        <translation>
            <numerusform>%n Fehler</numerusform>
            <numerusform>%n Fehler</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n hint(s)</source>
        <translation>
            <numerusform>%n Tipp</numerusform>
            <numerusform>%n Tipps</numerusform>
        </translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Analyse</translation>
    </message>
</context>
<context>
    <name>ninegrid::SolvedPage</name>
    <message>
        <source>Solved games</source>
        <translation>Gelöste Spiele</translation>
    </message>
    <message>
        <source>Nothing solved yet</source>
        <translation>Noch nichts gelöst</translation>
    </message>
    <message>
        <source>Finish a puzzle, and it will be here to review.</source>
        <translation>Löse ein Rätsel, dann kannst du es hier analysieren.</translation>
    </message>
</context>
<context>
    <name>ninegrid::StandingsCard</name>
    <message numerus="yes">
        <source>%n win(s)</source>
        <translation>
            <numerusform>%n Sieg</numerusform>
            <numerusform>%n Siege</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n Punkt</numerusform>
            <numerusform>%n Punkte</numerusform>
        </translation>
    </message>
    <message>
        <source>Points at this table</source>
        <translation>Punkte an diesem Tisch</translation>
    </message>
    <message>
        <source>The cup’s final standings</source>
        <translation>Endstand im Pokal</translation>
    </message>
    <message>
        <source>The cup after race %1 of %2</source>
        <translation>Pokal nach Rennen %1 von %2</translation>
    </message>
    <message>
        <source>With equal points, the better place in the last race decides.</source>
        <translation>Bei Punktgleichheit entscheidet der bessere Platz im letzten Rennen.</translation>
    </message>
</context>
<context>
    <name>ninegrid::StartPage</name>
    <message>
        <source>Race</source>
        <extracomment>The title of the page where a race is set up.</extracomment>
        <translation>Rennen</translation>
    </message>
    <message>
        <source>Host a table</source>
        <translation>Tisch eröffnen</translation>
    </message>
    <message>
        <source>Race bots</source>
        <translation>Gegen Bots</translation>
    </message>
    <message>
        <source>Tables nearby</source>
        <translation>Tische in der Nähe</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Dein Name</translation>
    </message>
    <message>
        <source>Join by address</source>
        <translation>Per Adresse beitreten</translation>
    </message>
    <message>
        <source>Computer name, address or link</source>
        <translation>Computername, Adresse oder Link</translation>
    </message>
    <message>
        <source>Table code</source>
        <translation>Tischcode</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Beitreten</translation>
    </message>
    <message>
        <source>Race history</source>
        <translation>Frühere Rennen</translation>
    </message>
    <message>
        <source>League</source>
        <extracomment>The people who have raced at this computer&apos;s tables, with their wins and cups.</extracomment>
        <translation>Liga</translation>
    </message>
    <message>
        <source>Join %1’s table</source>
        <extracomment>%1 is the host&apos;s name.</extracomment>
        <translation>Zum Tisch von %1</translation>
    </message>
</context>
<context>
    <name>ninegrid::StatisticsPage</name>
    <message>
        <source>Statistics</source>
        <translation>Statistik</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Stufe</translation>
    </message>
    <message>
        <source>Nothing solved at this level yet</source>
        <translation>Auf dieser Stufe noch nichts gelöst</translation>
    </message>
    <message>
        <source>Finish a puzzle, and your times will appear here.</source>
        <translation>Löse ein Rätsel, dann erscheinen hier deine Zeiten.</translation>
    </message>
    <message>
        <source>Solved</source>
        <extracomment>How many puzzles were solved.</extracomment>
        <translation>Gelöst</translation>
    </message>
    <message>
        <source>Best</source>
        <extracomment>The best time.</extracomment>
        <translation>Bestzeit</translation>
    </message>
    <message>
        <source>Median</source>
        <translation>Median</translation>
    </message>
    <message>
        <source>Mistakes</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>Hints</source>
        <translation>Tipps</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Anzeigen</translation>
    </message>
    <message>
        <source>Times</source>
        <translation>Zeiten</translation>
    </message>
    <message>
        <source>Par</source>
        <translation>Richtzeit</translation>
    </message>
    <message>
        <source>Techniques</source>
        <translation>Technik</translation>
    </message>
    <message>
        <source>Solved games</source>
        <translation>Gelöste Spiele</translation>
    </message>
    <message>
        <source>Time against par</source>
        <translation>Zeit zur Richtzeit</translation>
    </message>
    <message>
        <source>You are beating par without hints. Ready for the next level?</source>
        <translation>Du schlägst die Richtzeit ohne Tipps. Bereit für die nächste Stufe?</translation>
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
        <translation>Jetzt mögliche Schritte</translation>
    </message>
    <message>
        <source>Close the list</source>
        <translation>Liste schließen</translation>
    </message>
    <message>
        <source>Explain</source>
        <extracomment>A button: go through the chosen step in words.</extracomment>
        <translation>Erklären</translation>
    </message>
    <message numerus="yes">
        <source>%n step(s)</source>
        <translation>
            <numerusform>%n Schritt</numerusform>
            <numerusform>%n Schritte</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ninegrid::StorageProblem</name>
    <message>
        <source>The disk is full. Your last good save is kept, and saving goes on once there is room.</source>
        <translation>Der Datenträger ist voll. Dein letzter intakter Stand bleibt erhalten, und sobald Platz ist, wird wieder gespeichert.</translation>
    </message>
    <message>
        <source>Nothing new can be saved in %1. Check that you may write to that folder.</source>
        <extracomment>%1 is a folder.</extracomment>
        <translation>In %1 lässt sich nichts Neues speichern. Prüfe, ob du in diesen Ordner schreiben darfst.</translation>
    </message>
    <message>
        <source>%1 could not be saved, as another Ninegrid window is using it.</source>
        <translation>%1 wurde nicht gespeichert, weil ein anderes Ninegrid-Fenster die Datei verwendet.</translation>
    </message>
    <message>
        <source>%1 has grown too large to save. Its last good save is kept.</source>
        <translation>%1 ist zum Speichern zu groß geworden. Der letzte intakte Stand bleibt erhalten.</translation>
    </message>
    <message>
        <source>A saved file was damaged, so its last good copy is used. The damaged file is kept as %1.</source>
        <translation>Eine gespeicherte Datei war beschädigt, daher wird ihre letzte intakte Kopie verwendet. Die beschädigte Datei bleibt als %1 erhalten.</translation>
    </message>
    <message>
        <source>A saved file was damaged and has no good copy. The damaged file is kept as %1.</source>
        <translation>Eine gespeicherte Datei war beschädigt und hat keine intakte Kopie. Die beschädigte Datei bleibt als %1 erhalten.</translation>
    </message>
    <message>
        <source>%1 cannot be read, and is left as it is.</source>
        <translation>%1 kann nicht gelesen werden und bleibt unverändert.</translation>
    </message>
    <message>
        <source>%1 comes from a newer Ninegrid, and is left as it is. Update Ninegrid to use it.</source>
        <translation>%1 stammt von einem neueren Ninegrid und bleibt unverändert. Aktualisiere Ninegrid, um die Datei zu verwenden.</translation>
    </message>
</context>
<context>
    <name>ninegrid::StreakCard</name>
    <message>
        <source>Today&apos;s puzzle</source>
        <translation>Tagesrätsel</translation>
    </message>
    <message numerus="yes">
        <source>Daily streak: %n day(s)</source>
        <translation>
            <numerusform>Serie: %n Tag</numerusform>
            <numerusform>Serie: %n Tage</numerusform>
        </translation>
    </message>
    <message>
        <source>No daily streak</source>
        <translation>Keine Serie</translation>
    </message>
    <message numerus="yes">
        <source>Longest: %n day(s)</source>
        <translation>
            <numerusform>Längste: %n Tag</numerusform>
            <numerusform>Längste: %n Tage</numerusform>
        </translation>
    </message>
    <message>
        <source>Solve today&apos;s puzzle to start one.</source>
        <translation>Löse das Tagesrätsel, um eine zu beginnen.</translation>
    </message>
    <message>
        <source>Calendar</source>
        <translation>Kalender</translation>
    </message>
</context>
<context>
    <name>ninegrid::SudokuPadWriter</name>
    <message>
        <source>Fill every row, column and outlined region with 1 to %1.</source>
        <extracomment>%1 is the highest digit.</extracomment>
        <translation>Fülle jede Zeile, Spalte und umrandete Region mit 1 bis %1.</translation>
    </message>
    <message>
        <source>Fill every row, column and box with 1 to %1.</source>
        <translation>Fülle jede Zeile, jede Spalte und jeden Block mit 1 bis %1.</translation>
    </message>
    <message>
        <source>Each marked diagonal holds every digit once.</source>
        <translation>Jede markierte Diagonale enthält jede Ziffer einmal.</translation>
    </message>
    <message>
        <source>Each shaded area holds every digit once.</source>
        <translation>Jede getönte Fläche enthält jede Ziffer einmal.</translation>
    </message>
    <message>
        <source>Cells that have the same place in their boxes differ.</source>
        <translation>Felder, die in ihren Blöcken an derselben Stelle liegen, haben verschiedene Ziffern.</translation>
    </message>
</context>
<context>
    <name>ninegrid::SumLine</name>
    <message>
        <source>The selected cells add up to %1.</source>
        <translation>Die gewählten Felder ergeben %1.</translation>
    </message>
    <message>
        <source>Cage of %1: %2</source>
        <extracomment>%1 is a cage&apos;s sum, and %2 the sets of digits that make it: &quot;1+8, 2+7, 3+6&quot;.</extracomment>
        <translation>Käfig mit %1: %2</translation>
    </message>
    <message>
        <source>Cage of %1: no digits fit</source>
        <extracomment>%1 is a cage&apos;s sum.</extracomment>
        <translation>Käfig mit %1: keine Ziffern passen</translation>
    </message>
</context>
<context>
    <name>ninegrid::TableCalls</name>
    <message>
        <source>The race starts</source>
        <translation>Das Rennen beginnt</translation>
    </message>
    <message>
        <source>Everyone is waiting for you</source>
        <translation>Alle warten auf dich</translation>
    </message>
    <message>
        <source>The result is in</source>
        <translation>Das Ergebnis ist da</translation>
    </message>
    <message>
        <source>You have a seat</source>
        <translation>Du hast einen Platz</translation>
    </message>
    <message>
        <source>%1 has come</source>
        <extracomment>%1 is a player&apos;s name.</extracomment>
        <translation>%1 ist da</translation>
    </message>
    <message>
        <source>The race started without you</source>
        <translation>Das Rennen begann ohne dich</translation>
    </message>
</context>
<context>
    <name>ninegrid::TableChoices</name>
    <message>
        <source>Even it out</source>
        <extracomment>A switch: the table chooses everyone&apos;s head start so that all finish together.</extracomment>
        <translation>Ausgleichen</translation>
    </message>
    <message>
        <source>Variant</source>
        <translation>Variante</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Stufe</translation>
    </message>
    <message>
        <source>Races</source>
        <extracomment>A cup is three or five races whose points add up. Each button has room for about 14 letters.</extracomment>
        <translation>Rennen</translation>
    </message>
    <message>
        <source>Single races</source>
        <translation>Einzelrennen</translation>
    </message>
    <message>
        <source>Cup of 3</source>
        <translation>3er-Pokal</translation>
    </message>
    <message>
        <source>Cup of 5</source>
        <translation>5er-Pokal</translation>
    </message>
    <message>
        <source>Sets the head starts so that all should finish together, and adjusts them after each race</source>
        <translation>Setzt die Vorsprünge so, dass alle etwa gleichzeitig fertig werden, und passt sie nach jedem Rennen an</translation>
    </message>
    <message>
        <source>Standard</source>
        <extracomment>The two kinds of table. A Friendly one has head starts and no rating.</extracomment>
        <translation>Standard</translation>
    </message>
    <message>
        <source>Friendly</source>
        <translation>Freundschaft</translation>
    </message>
    <message>
        <source>Kind of table</source>
        <translation>Art des Tisches</translation>
    </message>
    <message>
        <source>The same grid for all. Rated.</source>
        <translation>Gleiches Gitter für alle. Gewertet.</translation>
    </message>
    <message>
        <source>Head starts, help and variants.</source>
        <translation>Vorsprung, Hilfe und Varianten.</translation>
    </message>
    <message>
        <source>That ends this cup without a champion, and clears its points.</source>
        <translation>Das beendet diesen Pokal ohne Sieger und löscht seine Punkte.</translation>
    </message>
    <message>
        <source>End the cup</source>
        <translation>Pokal beenden</translation>
    </message>
</context>
<context>
    <name>ninegrid::TableList</name>
    <message>
        <source>Looking for tables…</source>
        <translation>Suche Tische&#xa0;…</translation>
    </message>
    <message>
        <source>A friend’s table appears here by itself.</source>
        <translation>Die Tische deiner Freunde erscheinen hier von selbst.</translation>
    </message>
    <message>
        <source>Nothing yet? Use the same network as the host, not guest Wi-Fi, and allow Ninegrid in both firewalls. Or join by address.</source>
        <translation>Noch nichts? Nutze dasselbe Netzwerk wie der Gastgeber, kein Gast-WLAN, und lass Ninegrid in beiden Firewalls zu. Oder tritt per Adresse bei.</translation>
    </message>
    <message>
        <source>This computer is on no network. Connect it to the host’s Wi-Fi or cable.</source>
        <translation>Dieser Computer ist in keinem Netzwerk. Verbinde ihn per WLAN oder Kabel mit dem des Gastgebers.</translation>
    </message>
    <message>
        <source>%1’s table</source>
        <extracomment>%1 is the host&apos;s name.</extracomment>
        <translation>Tisch von %1</translation>
    </message>
    <message>
        <source>Another version</source>
        <translation>Andere Version</translation>
    </message>
    <message>
        <source>%1 of %2 seats</source>
        <extracomment>How many seats are taken, such as &quot;2 of 4 seats&quot;.</extracomment>
        <translation>%1 von %2 Plätzen</translation>
    </message>
    <message>
        <source>needs a code</source>
        <translation>mit Code</translation>
    </message>
    <message>
        <source>Racing</source>
        <extracomment>A table&apos;s state: a race is under way.</extracomment>
        <translation>Im Rennen</translation>
    </message>
    <message>
        <source>Full</source>
        <extracomment>A table&apos;s state: no seat is free.</extracomment>
        <translation>Voll</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Beitreten</translation>
    </message>
    <message>
        <source>Watch</source>
        <extracomment>What a press on a table does that is racing or full.</extracomment>
        <translation>Zusehen</translation>
    </message>
</context>
<context>
    <name>ninegrid::TablePages</name>
    <message>
        <source>You are the host. Closing Ninegrid ends the race for everyone.</source>
        <translation>Du bist Gastgeber. Schließt du Ninegrid, endet das Rennen für alle.</translation>
    </message>
    <message>
        <source>Close anyway</source>
        <translation>Trotzdem schließen</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>Revanche</translation>
    </message>
    <message>
        <source>You are the host. Leaving closes the table for everyone.</source>
        <translation>Du bist Gastgeber. Gehst du, schließt der Tisch für alle.</translation>
    </message>
    <message>
        <source>Leave anyway</source>
        <translation>Trotzdem gehen</translation>
    </message>
    <message>
        <source>If you leave now, your place counts, but you get no replay.</source>
        <translation>Wenn du jetzt gehst, zählt deine Platzierung, aber du bekommst kein Replay.</translation>
    </message>
    <message>
        <source>Closing Ninegrid now counts as resigning.</source>
        <translation>Ninegrid jetzt zu schließen zählt als Aufgabe.</translation>
    </message>
    <message>
        <source>You are the host. Closing Ninegrid closes the table for everyone.</source>
        <translation>Du bist Gastgeber. Mit Ninegrid schließt du den Tisch für alle.</translation>
    </message>
    <message>
        <source>Leaving now counts as resigning.</source>
        <translation>Jetzt zu gehen zählt als Aufgabe.</translation>
    </message>
    <message>
        <source>Keep it running</source>
        <extracomment>A button: the host gives up their seat, and the guests keep the table.</extracomment>
        <translation>Laufen lassen</translation>
    </message>
    <message>
        <source>The host has not heard of your finish yet. If you leave now, it will not count.</source>
        <translation>Der Gastgeber weiß noch nicht, dass du fertig bist. Wenn du jetzt gehst, zählt es nicht.</translation>
    </message>
    <message>
        <source>Somebody has joined as %1, and asks for that seat back.</source>
        <extracomment>%1 is the name of a player who has lost their connection in this race.</extracomment>
        <translation>Jemand ist als %1 beigetreten und möchte diesen Platz zurück.</translation>
    </message>
    <message>
        <source>Give it back</source>
        <translation>Zurückgeben</translation>
    </message>
    <message>
        <source>Next race</source>
        <translation>Nächstes Rennen</translation>
    </message>
    <message>
        <source>New cup</source>
        <translation>Neuer Pokal</translation>
    </message>
    <message>
        <source>Show the code for phones</source>
        <translation>Code für Handys zeigen</translation>
    </message>
    <message>
        <source>League</source>
        <translation>Liga</translation>
    </message>
    <message>
        <source>The cup would end without a champion.</source>
        <translation>Der Pokal würde ohne Sieger enden.</translation>
    </message>
</context>
<context>
    <name>ninegrid::TechniqueTable</name>
    <message>
        <source>The techniques that you meet will appear here, from your next game on.</source>
        <translation>Ab deinem nächsten Spiel erscheinen hier die Techniken, die dir begegnen.</translation>
    </message>
    <message>
        <source>Games with this step</source>
        <extracomment>Headings of a table: a technique, and in how many games it was met without and with a hint.</extracomment>
        <translation>Spiele mit diesem Schritt</translation>
    </message>
    <message>
        <source>Unaided</source>
        <translation>Allein</translation>
    </message>
    <message>
        <source>With a hint</source>
        <translation>Mit Tipp</translation>
    </message>
</context>
<context>
    <name>ninegrid::TechniqueText</name>
    <message>
        <source>Unique rectangle, type %1</source>
        <translation>Unique Rectangle, Typ %1</translation>
    </message>
    <message>
        <source>Last cell</source>
        <translation>Letztes Feld</translation>
    </message>
    <message>
        <source>Hidden single</source>
        <translation>Versteckter Einer</translation>
    </message>
    <message>
        <source>Naked single</source>
        <translation>Nackter Einer</translation>
    </message>
    <message>
        <source>Pointing</source>
        <translation>Zeigende Kandidaten</translation>
    </message>
    <message>
        <source>Claiming</source>
        <translation>Block-Linien-Reduktion</translation>
    </message>
    <message>
        <source>Naked pair</source>
        <translation>Nacktes Paar</translation>
    </message>
    <message>
        <source>Hidden pair</source>
        <translation>Verstecktes Paar</translation>
    </message>
    <message>
        <source>Naked triple</source>
        <translation>Nackter Dreier</translation>
    </message>
    <message>
        <source>Hidden triple</source>
        <translation>Versteckter Dreier</translation>
    </message>
    <message>
        <source>X-Wing</source>
        <translation>X-Wing</translation>
    </message>
    <message>
        <source>Swordfish</source>
        <translation>Schwertfisch</translation>
    </message>
    <message>
        <source>Skyscraper</source>
        <translation>Skyscraper</translation>
    </message>
    <message>
        <source>2-String Kite</source>
        <translation>2-String Kite</translation>
    </message>
    <message>
        <source>XY-Wing</source>
        <translation>XY-Wing</translation>
    </message>
    <message>
        <source>Empty Rectangle</source>
        <translation>Empty Rectangle</translation>
    </message>
    <message>
        <source>Finned X-Wing</source>
        <translation>X-Wing mit Flosse</translation>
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
        <translation>Nackter Vierer</translation>
    </message>
    <message>
        <source>Jellyfish</source>
        <translation>Jellyfish</translation>
    </message>
    <message>
        <source>Hidden quad</source>
        <translation>Versteckter Vierer</translation>
    </message>
    <message>
        <source>Finned Swordfish</source>
        <translation>Schwertfisch mit Flosse</translation>
    </message>
    <message>
        <source>BUG+1</source>
        <translation>BUG+1</translation>
    </message>
    <message>
        <source>Finned Jellyfish</source>
        <translation>Jellyfish mit Flosse</translation>
    </message>
    <message>
        <source>X-Chain</source>
        <translation>X-Kette</translation>
    </message>
    <message>
        <source>XY-Chain</source>
        <translation>XY-Kette</translation>
    </message>
    <message>
        <source>Alternating chain</source>
        <translation>Alternierende Kette</translation>
    </message>
    <message>
        <source>ALS-XZ</source>
        <translation>ALS-XZ</translation>
    </message>
    <message>
        <source>Forcing chain</source>
        <translation>Forcing Chain</translation>
    </message>
    <message>
        <source>Remote pair</source>
        <translation>Entferntes Paar</translation>
    </message>
    <message>
        <source>Hidden rectangle</source>
        <translation>Verstecktes Rechteck</translation>
    </message>
    <message>
        <source>Simple colouring</source>
        <translation>Einfaches Färben</translation>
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
        <translation>Gruppierte Kette</translation>
    </message>
    <message>
        <source>Last cell of a cage</source>
        <translation>Letztes Käfigfeld</translation>
    </message>
    <message>
        <source>Rule of 45</source>
        <translation>45er-Regel</translation>
    </message>
    <message>
        <source>Cage combinations</source>
        <translation>Käfigkombinationen</translation>
    </message>
    <message>
        <source>Digit that a cage must hold</source>
        <translation>Pflichtziffer im Käfig</translation>
    </message>
    <message>
        <source>Cage and house overlap</source>
        <translation>Käfig-Überlappung</translation>
    </message>
    <message>
        <source>Innies and outies</source>
        <translation>Innies und Outies</translation>
    </message>
    <message>
        <source>Law of leftovers</source>
        <translation>Gesetz der Reste</translation>
    </message>
    <message>
        <source>Digit that a clue forces</source>
        <extracomment>A clue is a thermometer, an arrow, a dot or the like, and not a given digit.</extracomment>
        <translation>Erzwungene Ziffer</translation>
    </message>
    <message>
        <source>What a clue allows</source>
        <translation>Grenzen einer Bedingung</translation>
    </message>
    <message>
        <source>Ways to fill a clue</source>
        <translation>Mögliche Belegungen</translation>
    </message>
    <message>
        <source>Digit that a clue must hold</source>
        <translation>Pflichtziffer der Bedingung</translation>
    </message>
    <message>
        <source>Seeing every place</source>
        <translation>Alle Plätze im Blick</translation>
    </message>
    <message>
        <source>Looking ahead</source>
        <translation>Vorausdenken</translation>
    </message>
</context>
<context>
    <name>ninegrid::TimeChart</name>
    <message>
        <source>Chart of times</source>
        <translation>Diagramm der Zeiten</translation>
    </message>
    <message>
        <source>The latest game first: %1</source>
        <extracomment>%1 is a list of times with their dates.</extracomment>
        <translation>Das neueste Spiel zuerst: %1</translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <extracomment>%1 is a game&apos;s time, such as 4:07, and %2 its date.</extracomment>
        <translation>%1 am %2</translation>
    </message>
    <message>
        <source>%1 on %2, not counted for best time</source>
        <extracomment>%1 is a game&apos;s time, such as 4:07, and %2 its date.</extracomment>
        <translation>%1 am %2, zählt nicht als Bestzeit</translation>
    </message>
    <message>
        <source>Median</source>
        <translation>Median</translation>
    </message>
    <message>
        <source>Not counted for best time</source>
        <translation>Zählt nicht als Bestzeit</translation>
    </message>
</context>
<context>
    <name>ninegrid::TrendChart</name>
    <message numerus="yes">
        <source>%1: %2 on average in the last %n game(s)</source>
        <extracomment>%1 is what is measured, such as &quot;Mistakes&quot;, and %2 its mean.</extracomment>
        <translation>
            <numerusform>%1: %2 im letzten %n Spiel</numerusform>
            <numerusform>%1: im Schnitt %2 in den letzten %n Spielen</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ninegrid::Words</name>
    <message>
        <source>Easy</source>
        <translation>Leicht</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Mittel</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Schwer</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Experte</translation>
    </message>
    <message>
        <source>Extreme</source>
        <translation>Extrem</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>Gelb</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Grün</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Blau</translation>
    </message>
    <message>
        <source>Violet</source>
        <translation>Violett</translation>
    </message>
    <message>
        <source>The givens clash: two %1s in row %2.</source>
        <translation>Konflikt in den Vorgaben: zweimal die %1 in Zeile %2.</translation>
    </message>
    <message>
        <source>The givens clash: two %1s in column %2.</source>
        <translation>Konflikt in den Vorgaben: zweimal die %1 in Spalte %2.</translation>
    </message>
    <message>
        <source>The givens clash: two %1s in box %2.</source>
        <translation>Konflikt in den Vorgaben: zweimal die %1 in Block %2.</translation>
    </message>
    <message numerus="yes">
        <source>The grid has %n clue(s); no puzzle has fewer than 17.</source>
        <translation>
            <numerusform>Das Gitter hat %n Vorgabe; kein Rätsel hat weniger als 17.</numerusform>
            <numerusform>Das Gitter hat %n Vorgaben; kein Rätsel hat weniger als 17.</numerusform>
        </translation>
    </message>
    <message>
        <source>The grid has no solution.</source>
        <translation>Das Gitter hat keine Lösung.</translation>
    </message>
    <message>
        <source>The grid has more than one solution.</source>
        <translation>Das Gitter hat mehr als eine Lösung.</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Klassisch</translation>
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
        <translation>Chaos</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <extracomment>A variant and a level, as in &quot;Killer · Hard&quot;.</extracomment>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>The givens clash: two %1s in region %2.</source>
        <translation>Konflikt in den Vorgaben: zweimal die %1 in Region %2.</translation>
    </message>
    <message>
        <source>The givens clash: two %1s on diagonal %2.</source>
        <translation>Konflikt in den Vorgaben: zweimal die %1 auf Diagonale %2.</translation>
    </message>
    <message>
        <source>The givens clash: two %1s in shaded area %2.</source>
        <translation>Konflikt in den Vorgaben: zweimal die %1 in der getönten Fläche %2.</translation>
    </message>
    <message>
        <source>The givens clash: two %1s in cage %2.</source>
        <translation>Konflikt in den Vorgaben: zweimal die %1 in Käfig %2.</translation>
    </message>
    <message>
        <source>The puzzle is too hard to check: whether it has exactly one solution could not be settled in a few seconds.</source>
        <translation>Das Rätsel ist zu schwer zu prüfen: Ob es genau eine Lösung hat, ließ sich in wenigen Sekunden nicht klären.</translation>
    </message>
    <message>
        <source>Thermo</source>
        <extracomment>Three kinds of Sudoku: with thermometers, with arrows, and with black and white dots.</extracomment>
        <translation>Thermo</translation>
    </message>
    <message>
        <source>Arrow</source>
        <translation>Pfeile</translation>
    </message>
    <message>
        <source>Dots</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>As drawn</source>
        <extracomment>In place of a level, for a puzzle that is played as its setter drew it.</extracomment>
        <translation>Wie gezeichnet</translation>
    </message>
    <message>
        <source>Special rules · %1</source>
        <translation>Sonderregeln · %1</translation>
    </message>
</context>
</TS>
