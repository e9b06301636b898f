<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja" sourcelanguage="en">
<context>
    <name>QCocoaMenuItem</name>
    <message>
        <source>Copy</source>
        <translation>コピー</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>ペースト</translation>
    </message>
</context>
<context>
    <name>ninegrid::AboutPage</name>
    <message>
        <source>About Ninegrid</source>
        <translation>Ninegridについて</translation>
    </message>
    <message>
        <source>Your games are kept in %1.</source>
        <translation>ゲームの保存先：%1</translation>
    </message>
    <message>
        <source>Sudoku, alone or racing friends</source>
        <translation>ひとりでも、友達とのレースでも遊べるナンプレ</translation>
    </message>
    <message>
        <source>Free software under the MIT licence. It uses Qt %1 under the LGPL.</source>
        <translation>MITライセンスの自由ソフトウェアです。Qt %1をLGPLに基づいて使用しています。</translation>
    </message>
</context>
<context>
    <name>ninegrid::AccessibleCell</name>
    <message>
        <source>%1, given</source>
        <translation>%1、初期数字</translation>
    </message>
    <message>
        <source>%1, entered</source>
        <translation>%1、入力済み</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>空き</translation>
    </message>
    <message>
        <source>notes %1</source>
        <translation>メモ %1</translation>
    </message>
    <message>
        <source>clash</source>
        <translation>重複</translation>
    </message>
    <message>
        <source>wrong</source>
        <translation>間違い</translation>
    </message>
    <message>
        <source>Row %1, column %2: %3</source>
        <extracomment>Read aloud for a cell. %3 is a list such as &quot;7, entered, clash&quot;.</extracomment>
        <translation>%1行%2列：%3</translation>
    </message>
    <message>
        <source>corner marks %1</source>
        <translation>隅のメモ %1</translation>
    </message>
    <message>
        <source>after the bookmark</source>
        <translation>しおりの後</translation>
    </message>
    <message>
        <source>picked out</source>
        <extracomment>The cell is one of those that &quot;Show one digit&quot; or &quot;Show cells with two notes&quot; picks out.</extracomment>
        <translation>強調表示</translation>
    </message>
    <message>
        <source>its digit is not noted</source>
        <translation>正しい数字がメモにありません</translation>
    </message>
    <message>
        <source>Its cage is %1.</source>
        <extracomment>Read aloud. %1 is a list of cells: &quot;R1C3, R1C4 and R2C3&quot;.</extracomment>
        <translation>ケージは%1です。</translation>
    </message>
    <message>
        <source>It clashes with row %1, column %2.</source>
        <translation>%1行%2列と重複しています。</translation>
    </message>
    <message>
        <source>The cells of %1 are %2.</source>
        <extracomment>Read aloud. %1 is a clue, &quot;the thermometer at R1C3&quot;, and %2 lists its cells in their order.</extracomment>
        <translation>%1のマスは%2です。</translation>
    </message>
</context>
<context>
    <name>ninegrid::AtomicFile</name>
    <message>
        <source>%1 could not be saved: the disk is full.</source>
        <translation>%1を保存できませんでした。ディスクがいっぱいです。</translation>
    </message>
    <message>
        <source>%1 could not be saved: its folder does not exist.</source>
        <translation>%1を保存できませんでした。フォルダーがありません。</translation>
    </message>
    <message>
        <source>%1 could not be saved: writing there is not allowed.</source>
        <translation>%1を保存できませんでした。書き込みが許可されていません。</translation>
    </message>
</context>
<context>
    <name>ninegrid::BoardWidget</name>
    <message>
        <source>Sudoku board</source>
        <translation>ナンプレの盤面</translation>
    </message>
</context>
<context>
    <name>ninegrid::Booklet</name>
    <message>
        <source>Solution %1</source>
        <extracomment>Captions on paper; %1 is the puzzle&apos;s number.</extracomment>
        <translation>解答 %1</translation>
    </message>
    <message>
        <source>Puzzle %1</source>
        <translation>問題 %1</translation>
    </message>
    <message>
        <source>Solution: %1</source>
        <extracomment>A caption on paper; %1 is the puzzle&apos;s name.</extracomment>
        <translation>解答：%1</translation>
    </message>
</context>
<context>
    <name>ninegrid::CalendarPage</name>
    <message>
        <source>Daily puzzles</source>
        <translation>デイリー問題</translation>
    </message>
    <message>
        <source>Next month</source>
        <translation>次の月</translation>
    </message>
    <message>
        <source>Previous month</source>
        <translation>前の月</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <extracomment>A month and its year: &quot;March 2027&quot;.</extracomment>
        <translation>%2年%1</translation>
    </message>
</context>
<context>
    <name>ninegrid::ClueReasons</name>
    <message>
        <source>%1 is %2.</source>
        <extracomment>%1 is a cell, and %2 a digit.</extracomment>
        <translation>%1は%2です。</translation>
    </message>
    <message>
        <source>%1 can only be %2.</source>
        <extracomment>%1 is a cell, and %2 lists digits: &quot;3 or 5&quot;.</extracomment>
        <translation>%1に入るのは%2だけです。</translation>
    </message>
    <message>
        <source>With the digits that are written, that can only be %1 = %2.</source>
        <extracomment>%1 is a sum, such as &quot;2+6&quot;, and %2 its total.</extracomment>
        <translation>すでに入っている数字から、%1 = %2に決まります。</translation>
    </message>
    <message>
        <source>%1 with %2</source>
        <extracomment>Two digits that go together: &quot;2 with 4&quot;.</extracomment>
        <translation>%1と%2</translation>
    </message>
    <message>
        <source>Their candidates allow only %1.</source>
        <extracomment>%1 lists pairs: &quot;2 with 4 or 4 with 8&quot;.</extracomment>
        <translation>候補から作れる組は、%1だけです。</translation>
    </message>
    <message>
        <source>With %1 in one of them, no digit would do for the other.</source>
        <extracomment>%1 lists digits: &quot;5, 7 or 9&quot;.</extracomment>
        <translation>一方が%1だと、もう一方に入る数字がなくなります。</translation>
    </message>
    <message>
        <source>Neither cell can be %1, so neither can be %2.</source>
        <extracomment>%1 and %2 list digits: &quot;3 or 5&quot;.</extracomment>
        <translation>どちらのマスにも%1は入らないので、%2も入りません。</translation>
    </message>
    <message>
        <source>With %1 in %2, no digit would do for %3.</source>
        <extracomment>%1 lists digits: &quot;5, 7 or 9&quot;. %2 and %3 are cells.</extracomment>
        <translation>%2が%1だと、%3に入る数字がなくなります。</translation>
    </message>
    <message>
        <source>%1 cannot be %2, so %3 cannot be %4.</source>
        <extracomment>%1 and %3 are cells. %2 and %4 list digits: &quot;3 or 5&quot;.</extracomment>
        <translation>%1に%2は入らないので、%3に%4は入りません。</translation>
    </message>
    <message numerus="yes">
        <source>%1 has %n cell(s) after it, so it is at most %2.</source>
        <extracomment>%1 is a cell, and %2 a digit.</extracomment>
        <translation>
            <numerusform>%1の後には%nマスあるので、%1は%2以下です。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 has %n cell(s) before it, so it is at least %2.</source>
        <translation>
            <numerusform>%1の前には%nマスあるので、%1は%2以上です。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is at most %2.</source>
        <extracomment>%1 is a cell, and %2 a digit.</extracomment>
        <translation>%1は%2以下です。</translation>
    </message>
    <message>
        <source>%1 is at least %2.</source>
        <translation>%1は%2以上です。</translation>
    </message>
    <message numerus="yes">
        <source>%1 lies %n cell(s) before it, so it is at most %2.</source>
        <extracomment>%1 is a cell, and %2 a digit. &quot;It&quot; is the cell of the sentence before.</extracomment>
        <translation>
            <numerusform>%1はその%nマス前にあるので、%2以下です。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 lies %n cell(s) after it, so it is at least %2.</source>
        <extracomment>%1 is a cell, and %2 a digit. &quot;It&quot; is the cell of the sentence before.</extracomment>
        <translation>
            <numerusform>%1はその%nマス後にあるので、%2以上です。</numerusform>
        </translation>
    </message>
    <message>
        <source>Its cells have too few digits left for that.</source>
        <translation>そうするには、マスに残っている数字が足りません。</translation>
    </message>
    <message>
        <source>The rest follows in the same way.</source>
        <translation>残りも同じように考えます。</translation>
    </message>
    <message>
        <source>They make at least %1.</source>
        <extracomment>&quot;They&quot; are the digits on an arrow, and %1 is a number.</extracomment>
        <translation>その合計は%1以上です。</translation>
    </message>
    <message>
        <source>They make at most %1.</source>
        <translation>その合計は%1以下です。</translation>
    </message>
    <message>
        <source>With %1 in %2 they would make at least %3, and they may not make more than %4.</source>
        <extracomment>%1 is a digit, %2 a cell, and %3 and %4 are numbers.</extracomment>
        <translation>%2が%1だと合計は最小でも%3になりますが、%4を超えてはいけません。</translation>
    </message>
    <message>
        <source>With %1 in %2 they would make at most %3, and they may not make less than %4.</source>
        <extracomment>%1 is a digit, %2 a cell, and %3 and %4 are numbers.</extracomment>
        <translation>%2が%1だと合計は最大でも%3ですが、%4を下回ってはいけません。</translation>
    </message>
    <message>
        <source>No choice of their candidates makes %1.</source>
        <extracomment>&quot;They&quot; are the digits on an arrow, and %1 is a digit.</extracomment>
        <translation>候補をどう選んでも、合計は%1になりません。</translation>
    </message>
    <message>
        <source>With %1 in %2, the remaining %4 could not be made in %3.</source>
        <extracomment>%1 is a digit, %2 a cell, %3 one or more other cells and %4 a number.</extracomment>
        <translation>%2が%1だと、残りの%4を%3で作れません。</translation>
    </message>
    <message>
        <source>With %1 in %2, no choice of the other cells’ candidates makes the sum come out.</source>
        <extracomment>%1 is a digit, and %2 a cell.</extracomment>
        <translation>%2が%1だと、ほかのマスの候補をどう選んでも合計が合いません。</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <extracomment>A run of digits: &quot;2 to 5&quot;.</extracomment>
        <translation>%1～%2</translation>
    </message>
    <message>
        <source>Its cells can only make %1.</source>
        <extracomment>%1 lists runs: &quot;1 to 4 or 2 to 5&quot;.</extracomment>
        <translation>これらのマスで作れるのは%1だけです。</translation>
    </message>
    <message>
        <source>With %1 in %2, the other cells could not hold the rest.</source>
        <extracomment>%1 is a digit, and %2 a cell.</extracomment>
        <translation>%2が%1だと、残りの数字がほかのマスに収まりません。</translation>
    </message>
    <message>
        <source>No circle is lower than %1 or higher than %2, so the line lies strictly between these.</source>
        <extracomment>%1 and %2 are digits.</extracomment>
        <translation>どちらの丸も%1以上%2以下なので、線上の数字は%1より大きく、%2より小さくなります。</translation>
    </message>
    <message>
        <source>They leave no room for another digit in %1.</source>
        <extracomment>&quot;They&quot; are the digits that a circle lists, and %1 is one or more cells.</extracomment>
        <translation>これらの数字で埋まるので、%1にほかの数字は入りません。</translation>
    </message>
    <message>
        <source>Of those cells, only %2 can take the %1.</source>
        <extracomment>%1 is a digit, and %2 one or more cells.</extracomment>
        <translation>そのうち、%1が入るのは%2だけです。</translation>
    </message>
    <message>
        <source>With the candidates that are left, that needs the digit %1 in %2.</source>
        <extracomment>%1 is a digit, and %2 lists cells.</extracomment>
        <translation>残っている候補でこれを満たすには、%2に%1が必要です。</translation>
    </message>
    <message>
        <source>Without the digit %1 in %2 they would make at least %3, and they may not make more than %4.</source>
        <extracomment>%1 is a digit, %2 lists cells, %3 is a sum such as &quot;2+3+4 = 9&quot;, and %4 a number.</extracomment>
        <translation>%2に%1がないと合計は最小でも%3になりますが、%4を超えてはいけません。</translation>
    </message>
    <message>
        <source>Without the digit %1 in %2 they would make at most %3, and they may not make less than %4.</source>
        <extracomment>%1 is a digit, %2 lists cells, %3 is a sum such as &quot;2+3+4 = 9&quot;, and %4 a number.</extracomment>
        <translation>%2に%1がないと合計は最大でも%3ですが、%4を下回ってはいけません。</translation>
    </message>
    <message>
        <source>With %1 in %2, the line’s digits could not all lie between the circles.</source>
        <extracomment>%1 lists digits: &quot;3 or 5&quot;. %2 is a cell.</extracomment>
        <translation>%2が%1だと、線の上の数字をすべて2つの丸の間に収めることができません。</translation>
    </message>
</context>
<context>
    <name>ninegrid::ClueWords</name>
    <message>
        <source>The digits in a dashed cage differ, and add up to its sum.</source>
        <translation>破線のケージ内の数字は重複せず、足すとケージの合計になります。</translation>
    </message>
    <message>
        <source>the %3 cage at %1</source>
        <extracomment>Here and in the other clues&apos; words, %1 and %2 are cells, and %3 is a number or lists digits.</extracomment>
        <translation>%1にある合計%3のケージ</translation>
    </message>
    <message>
        <source>The digits in the cage at %1 differ, and add up to %3.</source>
        <translation>%1のケージ内の数字は重複せず、合計は%3です。</translation>
    </message>
    <message>
        <source>The digits in a dashed cage without a sum differ.</source>
        <translation>合計のない破線のケージでも、中の数字は重複しません。</translation>
    </message>
    <message>
        <source>the cage at %1</source>
        <translation>%1のケージ</translation>
    </message>
    <message>
        <source>The digits in the cage at %1 differ.</source>
        <translation>%1のケージ内の数字は重複しません。</translation>
    </message>
    <message>
        <source>Digits rise along a thermometer, from its bulb.</source>
        <translation>サーモ（温度計）上の数字は、球部から先へ進むほど大きくなります。</translation>
    </message>
    <message>
        <source>the thermometer at %1</source>
        <translation>%1のサーモ</translation>
    </message>
    <message>
        <source>Digits rise along the thermometer from its bulb at %1.</source>
        <translation>サーモ上の数字は、%1の球部から先へ進むほど大きくなります。</translation>
    </message>
    <message>
        <source>The digits on an arrow add up to the number in its oval, read from the left or from the top.</source>
        <translation>アロー（矢印）上の数字を足すと、長丸の中を左または上から読んだ数になります。</translation>
    </message>
    <message>
        <source>the arrow from %1</source>
        <translation>%1から出るアロー</translation>
    </message>
    <message>
        <source>The digits on the arrow add up to the number in the oval at %1.</source>
        <translation>アロー上の数字を足すと、%1の長丸の数になります。</translation>
    </message>
    <message>
        <source>The digits on an arrow add up to the digit in its circle.</source>
        <translation>アロー（矢印）上の数字を足すと、その丸の数字になります。</translation>
    </message>
    <message>
        <source>The digits on the arrow add up to the circle at %1.</source>
        <translation>アロー上の数字を足すと、%1の丸の数字になります。</translation>
    </message>
    <message>
        <source>The digits in a small circle all stand in the four cells around it.</source>
        <translation>小さな丸の中の数字は、すべてその周りの4マスに入ります。</translation>
    </message>
    <message>
        <source>the circle with %3 at %1</source>
        <translation>%1の角にある「%3」の丸</translation>
    </message>
    <message>
        <source>The four cells around the circle at %1 must hold %3.</source>
        <translation>%1の角にある丸の周りの4マスには、必ず%3が入ります。</translation>
    </message>
    <message>
        <source>The digits on a line between two circles are higher than one circle and lower than the other.</source>
        <translation>2つの丸を結ぶ線上の数字は、一方の丸より大きく、もう一方の丸より小さくなります。</translation>
    </message>
    <message>
        <source>the line from %1 to %2</source>
        <translation>%1から%2までの線</translation>
    </message>
    <message>
        <source>The digits on the line from %1 to %2 lie between those in its two circles.</source>
        <translation>%1から%2までの線上には、両端の丸の数字の間にある数字が入ります。</translation>
    </message>
    <message>
        <source>A number outside the grid is the sum of the diagonal that it points along. Digits may repeat there.</source>
        <translation>盤面の外の数は、それが指す斜めの並びの合計です。その並びでは、同じ数字を繰り返し使えます。</translation>
    </message>
    <message>
        <source>the %3 diagonal from %1</source>
        <translation>%1から始まる合計%3の斜めの並び</translation>
    </message>
    <message>
        <source>The diagonal from %1 adds up to %3.</source>
        <translation>%1から始まる斜めの並びの合計は%3です。</translation>
    </message>
    <message>
        <source>A broad purple line holds consecutive digits, in any order.</source>
        <translation>太い紫の線には、連続する数字が入ります。順番は自由です。</translation>
    </message>
    <message>
        <source>the purple line at %1</source>
        <translation>%1の紫の線</translation>
    </message>
    <message>
        <source>The purple line at %1 holds consecutive digits, in any order.</source>
        <translation>%1の紫の線には、連続する数字が入ります。順番は自由です。</translation>
    </message>
    <message>
        <source>Digits across a white dot with a number differ by that number.</source>
        <translation>数の付いた白ドットをはさむ数字は、差がその数になります。</translation>
    </message>
    <message>
        <source>the white dot with a %3 between %1 and %2</source>
        <translation>%1と%2の間にある「%3」の白ドット</translation>
    </message>
    <message>
        <source>Across their white dot, %1 and %2 differ by %3.</source>
        <translation>白ドットをはさむ%1と%2の差は%3です。</translation>
    </message>
    <message>
        <source>Digits across a white dot differ by 1.</source>
        <translation>白ドットをはさむ数字の差は1です。</translation>
    </message>
    <message>
        <source>the white dot between %1 and %2</source>
        <translation>%1と%2の間の白ドット</translation>
    </message>
    <message>
        <source>Across a black dot with a number, one digit is that many times the other.</source>
        <translation>数の付いた黒ドットをはさむ数字は、一方にその数を掛けるともう一方になります。</translation>
    </message>
    <message>
        <source>the black dot with a %3 between %1 and %2</source>
        <translation>%1と%2の間にある「%3」の黒ドット</translation>
    </message>
    <message>
        <source>Across their black dot, one of %1 and %2 is %3 times the other.</source>
        <translation>黒ドットをはさむ%1と%2は、一方がもう一方の%3倍です。</translation>
    </message>
    <message>
        <source>Across a black dot, one digit is twice the other.</source>
        <translation>黒ドットをはさむ数字は、一方がもう一方の2倍です。</translation>
    </message>
    <message>
        <source>the black dot between %1 and %2</source>
        <translation>%1と%2の間の黒ドット</translation>
    </message>
    <message>
        <source>Across their black dot, one of %1 and %2 is twice the other.</source>
        <translation>黒ドットをはさむ%1と%2は、一方がもう一方の2倍です。</translation>
    </message>
    <message>
        <source>Digits across an X add up to 10, and across a V to 5.</source>
        <translation>Xをはさむ数字の合計は10、Vをはさむ数字の合計は5です。</translation>
    </message>
    <message>
        <source>the sum of %3 between %1 and %2</source>
        <translation>%1と%2の間にある合計%3の記号</translation>
    </message>
    <message>
        <source>The letter between %1 and %2 makes them add up to %3.</source>
        <translation>間にある文字から、%1と%2の合計は%3です。</translation>
    </message>
    <message>
        <source>Neighbours on a thin green line differ by at least %3.</source>
        <translation>細い緑の線上で隣り合う数字の差は%3以上です。</translation>
    </message>
    <message>
        <source>the green line at %1</source>
        <translation>%1の緑の線</translation>
    </message>
    <message>
        <source>As neighbours on a green line, %1 and %2 differ by at least %3.</source>
        <translation>%1と%2は緑の線上で隣り合うので、差は%3以上です。</translation>
    </message>
    <message>
        <source>A grey line with a stripe reads the same from both ends.</source>
        <translation>筋の入った灰色の線は、どちらの端から読んでも同じ並びになります。</translation>
    </message>
    <message>
        <source>the grey line from %1 to %2</source>
        <translation>%1から%2までの灰色の線</translation>
    </message>
    <message>
        <source>The grey line reads the same from both ends, so %1 and %2 are equal.</source>
        <translation>灰色の線はどちらの端から読んでも同じなので、%1と%2は同じ数字です。</translation>
    </message>
    <message>
        <source>Two shaded areas with the same letter hold the same digits in the same places.</source>
        <translation>同じ文字の付いた2つの網掛けエリアには、同じ位置に同じ数字が入ります。</translation>
    </message>
    <message>
        <source>the twin areas at %1</source>
        <translation>%1のクローンエリア</translation>
    </message>
    <message>
        <source>%1 and %2 have the same place in twin areas, so they are equal.</source>
        <translation>%1と%2はクローンエリアの同じ位置にあるので、同じ数字です。</translation>
    </message>
    <message>
        <source>A cell with a grey disc holds an odd digit.</source>
        <translation>灰色の円があるマスには、奇数が入ります。</translation>
    </message>
    <message>
        <source>the grey disc in %1</source>
        <translation>%1の灰色の円</translation>
    </message>
    <message>
        <source>%1 has a grey disc, so it is odd.</source>
        <translation>%1には灰色の円があるので、奇数が入ります。</translation>
    </message>
    <message>
        <source>A cell with a grey square holds an even digit.</source>
        <translation>灰色の四角があるマスには、偶数が入ります。</translation>
    </message>
    <message>
        <source>the grey square in %1</source>
        <translation>%1の灰色の四角</translation>
    </message>
    <message>
        <source>%1 has a grey square, so it is even.</source>
        <translation>%1には灰色の四角があるので、偶数が入ります。</translation>
    </message>
    <message>
        <source>A cell with small digits on a grey tab holds one of them.</source>
        <translation>灰色のラベルに小さな数字があるマスには、そのどれかが入ります。</translation>
    </message>
    <message>
        <source>the small digits %3 in %1</source>
        <translation>%1の小さな数字「%3」</translation>
    </message>
    <message>
        <source>%1 holds one of its small printed digits, which are %3.</source>
        <translation>%1には、ラベルの小さな数字%3のどれかが入ります。</translation>
    </message>
    <message>
        <source>A cell with marks that point inwards is lower than each neighbour without them.</source>
        <translation>内向きの印があるマスは、その印のない隣のどのマスよりも小さくなります。</translation>
    </message>
    <message>
        <source>the lowest cell at %1</source>
        <translation>%1の最小マス</translation>
    </message>
    <message>
        <source>%1 is marked as lower than its neighbour %2.</source>
        <translation>%1には、隣の%2より小さいことを示す印があります。</translation>
    </message>
    <message>
        <source>A cell with marks that point outwards is higher than each neighbour without them.</source>
        <translation>外向きの印があるマスは、その印のない隣のどのマスよりも大きくなります。</translation>
    </message>
    <message>
        <source>the highest cell at %1</source>
        <translation>%1の最大マス</translation>
    </message>
    <message>
        <source>%1 is marked as higher than its neighbour %2.</source>
        <translation>%1には、隣の%2より大きいことを示す印があります。</translation>
    </message>
    <message>
        <source>Cells that touch at a corner differ.</source>
        <translation>角で接するマスには、別の数字が入ります。</translation>
    </message>
    <message>
        <source>%1 and %2 touch at a corner, so they differ.</source>
        <translation>%1と%2は角で接しているので、別の数字です。</translation>
    </message>
    <message>
        <source>Cells a chess knight’s move apart differ.</source>
        <translation>チェスのナイトが1手で移れるマス同士には、別の数字が入ります。</translation>
    </message>
    <message>
        <source>%1 and %2 are a knight’s move apart, so they differ.</source>
        <translation>%1と%2はナイトが1手で移れる位置にあるので、別の数字です。</translation>
    </message>
    <message>
        <source>Neighbours with no dot between them never differ by %3.</source>
        <translation>間にドットのない隣同士のマスは、差が%3になりません。</translation>
    </message>
    <message>
        <source>%1 and %2 are neighbours with no dot, so they do not differ by %3.</source>
        <translation>隣り合う%1と%2の間にドットがないので、差は%3ではありません。</translation>
    </message>
    <message>
        <source>Of neighbours with no dot between them, one is never %3 times the other.</source>
        <translation>間にドットのない隣同士のマスは、一方がもう一方の%3倍になりません。</translation>
    </message>
    <message>
        <source>%1 and %2 are neighbours with no dot, so neither is %3 times the other.</source>
        <translation>隣り合う%1と%2の間にドットがないので、どちらも相手の%3倍ではありません。</translation>
    </message>
    <message>
        <source>Neighbours with no X or V between them never add up to 5 or 10.</source>
        <translation>間にXもVもない隣同士のマスは、合計が5にも10にもなりません。</translation>
    </message>
    <message>
        <source>%1 and %2 are neighbours with no X or V, so they do not add up to 5 or 10.</source>
        <translation>隣り合う%1と%2の間にXもVもないので、合計は5でも10でもありません。</translation>
    </message>
    <message>
        <source>%1 differ because of %2.</source>
        <extracomment>%1 is two cells, and %2 a clue: &quot;the thermometer at R1C3&quot;.</extracomment>
        <translation>%2があるので、%1は別の数字です。</translation>
    </message>
    <message>
        <source>twin of %1</source>
        <extracomment>Read aloud for a cell. %1 is another cell.</extracomment>
        <translation>%1のクローン</translation>
    </message>
    <message>
        <source>cell %1 of %2 of %3</source>
        <extracomment>Read aloud for a cell. %1 and %2 are numbers, and %3 is a clue: &quot;the thermometer at R1C3&quot;.</extracomment>
        <translation>%3の%2マス中%1マス目</translation>
    </message>
</context>
<context>
    <name>ninegrid::CollectionModel</name>
    <message>
        <source>Solved</source>
        <extracomment>The state of one puzzle in a list.</extracomment>
        <translation>クリア済み</translation>
    </message>
    <message>
        <source>Started</source>
        <extracomment>The state of one puzzle in a list.</extracomment>
        <translation>プレイ中</translation>
    </message>
    <message>
        <source>Difficulty %1</source>
        <extracomment>%1 is a puzzle&apos;s difficulty, such as 4.2.</extracomment>
        <translation>難度 %1</translation>
    </message>
    <message>
        <source>Par %2 · Difficulty %1</source>
        <extracomment>%1 is a puzzle&apos;s difficulty, such as 4.2, and %2 the time that a typical player needs.</extracomment>
        <translation>目安 %2・難度 %1</translation>
    </message>
</context>
<context>
    <name>ninegrid::CollectionPage</name>
    <message>
        <source>Play</source>
        <translation>プレイ</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>問題</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>名前を付けて保存…</translation>
    </message>
    <message>
        <source>%1 What could not be read was left out.</source>
        <extracomment>%1 is a sentence, such as &quot;Saved as a.sdm.&quot;</extracomment>
        <translation>%1読み込めなかった部分は除きました。</translation>
    </message>
    <message>
        <source>Puzzle %1</source>
        <translation>問題 %1</translation>
    </message>
    <message numerus="yes">
        <source>%n given(s)</source>
        <translation>
            <numerusform>初期数字%n個</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln puzzle(s)</source>
        <translation>
            <numerusform>%Ln問</numerusform>
        </translation>
    </message>
    <message>
        <source>%1% graded</source>
        <extracomment>%1 is a percentage of the puzzles.</extracomment>
        <translation>%1%判定済み</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>並び順</translation>
    </message>
    <message>
        <source>As in the file</source>
        <extracomment>Orders of a list of puzzles. Par is the time that a typical player needs.</extracomment>
        <translation>ファイルの順</translation>
    </message>
    <message>
        <source>By par time</source>
        <translation>目安時間の順</translation>
    </message>
    <message numerus="yes">
        <source>%Ln cannot be played here</source>
        <extracomment>How many of a file&apos;s puzzles are faulty or have rules that Ninegrid does not play.</extracomment>
        <translation>
            <numerusform>%Ln 問はここでは遊べません</numerusform>
        </translation>
    </message>
    <message>
        <source>By difficulty</source>
        <translation>難度の順</translation>
    </message>
</context>
<context>
    <name>ninegrid::Compliments</name>
    <message numerus="yes">
        <source>Within %n second(s) of the winner</source>
        <extracomment>Kind words about one player of a race, with room for about 45 letters.</extracomment>
        <translation>
            <numerusform>1位まであと%n秒</numerusform>
        </translation>
    </message>
    <message>
        <source>In the lead for %1</source>
        <extracomment>%1 is a length of time, such as 1:20.</extracomment>
        <translation>%1の間トップ</translation>
    </message>
    <message>
        <source>Not one wrong digit</source>
        <translation>ミスはひとつもなし</translation>
    </message>
    <message>
        <source>First off the mark</source>
        <translation>一番のスタート</translation>
    </message>
    <message>
        <source>Found and mended every slip</source>
        <translation>ミスをすべて見つけて修正</translation>
    </message>
    <message numerus="yes">
        <source>%n right in a row</source>
        <translation>
            <numerusform>%nマス連続で正解</numerusform>
        </translation>
    </message>
    <message>
        <source>Saw it through to the end</source>
        <translation>最後までやり遂げました</translation>
    </message>
    <message numerus="yes">
        <source>Cracked %n cell(s)</source>
        <translation>
            <numerusform>%nマスを解きました</numerusform>
        </translation>
    </message>
    <message>
        <source>Took up the challenge</source>
        <translation>挑戦しました</translation>
    </message>
</context>
<context>
    <name>ninegrid::CoursePage</name>
    <message>
        <source>Previous step</source>
        <translation>前のステップ</translation>
    </message>
    <message>
        <source>Next step</source>
        <translation>次のステップ</translation>
    </message>
    <message>
        <source>Course</source>
        <translation>コース</translation>
    </message>
    <message>
        <source>Done</source>
        <extracomment>Said of a lesson.</extracomment>
        <translation>完了</translation>
    </message>
    <message>
        <source>Practise</source>
        <extracomment>Buttons. The second is for a lesson that is done.</extracomment>
        <translation>練習する</translation>
    </message>
    <message>
        <source>Try it yourself</source>
        <translation>やってみる</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>次へ</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>レッスン</translation>
    </message>
    <message>
        <source>Explanation</source>
        <translation>解説</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <extracomment>Counts the pages of a lesson, or its solved exercises.</extracomment>
        <translation>%1/%2</translation>
    </message>
</context>
<context>
    <name>ninegrid::DayButton</name>
    <message>
        <source>Solved in %1</source>
        <translation>%1でクリア</translation>
    </message>
</context>
<context>
    <name>ninegrid::DraftMenus</name>
    <message>
        <source>Size</source>
        <translation>サイズ</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>描く</translation>
    </message>
    <message>
        <source>Choose the size of the grid</source>
        <translation>盤面のサイズを選びます</translation>
    </message>
    <message>
        <source>Choose what to enter: digits, cages, regions, lines or dots</source>
        <translation>入力するものを、数字、ケージ、領域、線、ドットから選びます</translation>
    </message>
    <message>
        <source>Digits</source>
        <extracomment>The labels under the icons have room for about nine letters. Draw opens the menu of cages and lines.</extracomment>
        <translation>数字</translation>
    </message>
    <message>
        <source>Draw</source>
        <comment>key</comment>
        <translation>描く</translation>
    </message>
    <message>
        <source>Killer cages</source>
        <translation>キラーのケージ</translation>
    </message>
    <message>
        <source>Cages</source>
        <comment>key</comment>
        <translation>ケージ</translation>
    </message>
    <message>
        <source>Jigsaw regions</source>
        <translation>ジグソーの領域</translation>
    </message>
    <message>
        <source>Regions</source>
        <comment>key</comment>
        <translation>領域</translation>
    </message>
    <message>
        <source>Thermometers</source>
        <translation>サーモ</translation>
    </message>
    <message>
        <source>Thermo</source>
        <comment>key</comment>
        <translation>サーモ</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>アロー</translation>
    </message>
    <message>
        <source>Arrows</source>
        <comment>key</comment>
        <translation>アロー</translation>
    </message>
    <message>
        <source>White and black dots</source>
        <translation>白と黒のドット</translation>
    </message>
    <message>
        <source>Dots</source>
        <comment>key</comment>
        <translation>ドット</translation>
    </message>
    <message>
        <source>Both diagonals</source>
        <translation>2本の対角線</translation>
    </message>
</context>
<context>
    <name>ninegrid::DrawingWords</name>
    <message>
        <source>%1 with “%2”</source>
        <extracomment>Read aloud. %1 is &quot;a drawn circle&quot; or the like, and %2 is what the setter wrote in it.</extracomment>
        <translation>「%2」と書かれた%1</translation>
    </message>
    <message>
        <source>a drawn line</source>
        <extracomment>This and the next five are read aloud for a cell, and name what the puzzle&apos;s setter drew there.</extracomment>
        <translation>線の図形</translation>
    </message>
    <message>
        <source>a drawn arrow</source>
        <translation>矢印の図形</translation>
    </message>
    <message>
        <source>a drawn circle</source>
        <translation>丸の図形</translation>
    </message>
    <message>
        <source>a drawn rectangle</source>
        <translation>長方形の図形</translation>
    </message>
    <message>
        <source>a drawn cage</source>
        <translation>ケージの図形</translation>
    </message>
    <message>
        <source>a coloured background</source>
        <translation>色付きの背景</translation>
    </message>
    <message>
        <source>the text “%1”</source>
        <extracomment>Read aloud for a cell. %1 is what the puzzle&apos;s setter wrote there.</extracomment>
        <translation>文字「%1」</translation>
    </message>
    <message>
        <source>%1 to the left of the grid</source>
        <extracomment>Read aloud for a cell. Here and in the next three, %1 is a drawing: &quot;the text “12”&quot;.</extracomment>
        <translation>盤面の左に%1</translation>
    </message>
    <message>
        <source>%1 to the right of the grid</source>
        <translation>盤面の右に%1</translation>
    </message>
    <message>
        <source>%1 above the grid</source>
        <translation>盤面の上に%1</translation>
    </message>
    <message>
        <source>%1 below the grid</source>
        <translation>盤面の下に%1</translation>
    </message>
    <message>
        <source>%1 shared with %2</source>
        <extracomment>Read aloud for a cell. %1 is a drawing on its border, and %2 lists the other cells that it touches.</extracomment>
        <translation>%2との境目に%1</translation>
    </message>
</context>
<context>
    <name>ninegrid::EnterPage</name>
    <message>
        <source>Play</source>
        <translation>プレイ</translation>
    </message>
    <message>
        <source>Enter a puzzle</source>
        <translation>問題を入力</translation>
    </message>
    <message>
        <source>Clear the grid</source>
        <translation>盤面を消去</translation>
    </message>
    <message numerus="yes">
        <source>%n given(s)</source>
        <translation>
            <numerusform>初期数字%n個</numerusform>
        </translation>
    </message>
    <message>
        <source>One solution. Level: %1.</source>
        <extracomment>%1 is a level, such as Easy.</extracomment>
        <translation>解は1つです。難易度：%1</translation>
    </message>
    <message>
        <source>Insert</source>
        <extracomment>The labels under the icons have room for about nine letters.</extracomment>
        <translation>挿入</translation>
    </message>
    <message>
        <source>Insert a blank, and move the rest on</source>
        <translation>空きマスを挿入して、残りを後ろへずらします</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>Remove this cell, and move the rest back</source>
        <translation>このマスを削除して、残りを前へ詰めます</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>全消去</translation>
    </message>
    <message>
        <source>There is no room for another blank: a digit would fall off the end.</source>
        <translation>これ以上は空きマスを挿入できません。最後の数字がはみ出してしまいます。</translation>
    </message>
    <message>
        <source>Type the digits row by row.</source>
        <translation>数字を1行ずつ入力してください。</translation>
    </message>
    <message numerus="yes">
        <source>%n clue(s) so far</source>
        <translation>
            <numerusform>現在、初期数字%n個</numerusform>
        </translation>
    </message>
    <message>
        <source>Space or 0 is a blank, and Enter starts the next row.</source>
        <extracomment>Space, Enter, Shift and Delete are keys, here and in the next sentences.</extracomment>
        <translation>0は空きマス、Enterで改行。</translation>
    </message>
    <message>
        <source>Missed a blank? Insert puts it in.</source>
        <translation>空きマスを入れ忘れたら「挿入」で足せます。</translation>
    </message>
    <message numerus="yes">
        <source>This cage has %n cell(s). Type its sum.</source>
        <translation>
            <numerusform>%nマスのケージです。合計を入力してください。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This line has %n cell(s) so far.</source>
        <translation>
            <numerusform>この線は現在%nマスです。</numerusform>
        </translation>
    </message>
    <message>
        <source>Draw the first region.</source>
        <translation>最初の領域を描いてください。</translation>
    </message>
    <message>
        <source>If one sum is wrong, it is at %1. Select its cage and type the sum again.</source>
        <extracomment>%1 lists cells: &quot;R1C3 or R5C2&quot;.</extracomment>
        <translation>合計の間違いが1つなら、場所は%1です。そのケージを選び、合計を入力し直してください。</translation>
    </message>
    <message>
        <source>Checking for one solution…</source>
        <translation>解が1つか確認しています…</translation>
    </message>
    <message>
        <source>The regions are complete.</source>
        <translation>領域がそろいました。</translation>
    </message>
    <message>
        <source>To type the givens, choose Digits or press D.</source>
        <translation>初期数字を入力するには、「数字」を選ぶかDを押します。</translation>
    </message>
    <message>
        <source>Draw the first clue.</source>
        <translation>最初の制約を描いてください。</translation>
    </message>
    <message>
        <source>For a variant, choose Draw.</source>
        <extracomment>Draw is the label of a button.</extracomment>
        <translation>バリアントは「描く」で。</translation>
    </message>
    <message numerus="yes">
        <source>%n clue(s) so far, and more than one solution.</source>
        <translation>
            <numerusform>現在、制約%n個。解は複数あります。</numerusform>
        </translation>
    </message>
    <message>
        <source>Compare the latest clues with the original. Undo takes them back.</source>
        <translation>直前に描いた制約を元の問題と比べてください。「元に戻す」で取り消せます。</translation>
    </message>
    <message>
        <source>The givens clash: %1 stands in %2.</source>
        <extracomment>%1 is a digit, and %2 lists cells: &quot;R1C3 and R2C4&quot;.</extracomment>
        <translation>初期数字が重複：%1が%2にあります。</translation>
    </message>
    <message>
        <source>What stands in %1 does not fit %2.</source>
        <extracomment>%1 lists cells, and %2 is a clue: &quot;the thermometer at R1C3&quot;.</extracomment>
        <translation>%1の数字が、%2に合いません。</translation>
    </message>
    <message>
        <source>Drag from the neighbouring region into a cell to give it back.</source>
        <translation>隣の領域からマスへドラッグすると、その領域に戻せます。</translation>
    </message>
    <message numerus="yes">
        <source>The region at %1 has %n cell(s), and needs %2.</source>
        <extracomment>%1 is a cell, such as R1C3, and %2 is a number.</extracomment>
        <translation>
            <numerusform>%1の領域は%nマスですが、%2マス必要です。</numerusform>
        </translation>
    </message>
    <message>
        <source>The region at %1 is in pieces.</source>
        <extracomment>%1 is a cell, such as R1C3.</extracomment>
        <translation>%1の領域が分かれています。</translation>
    </message>
    <message>
        <source>A region’s cells must be joined by their sides.</source>
        <translation>領域のマスは、辺でつながっている必要があります。</translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s) without a region, from %1.</source>
        <extracomment>%1 is the first of those cells, such as R1C3.</extracomment>
        <translation>
            <numerusform>領域のないマスが%n個（最初は%1）。</numerusform>
        </translation>
    </message>
    <message>
        <source>The cage at %1 cannot add up to %2.</source>
        <extracomment>%1 is a cell, such as R1C3, and %2 is a sum.</extracomment>
        <translation>%1のケージは合計%2になりえません。</translation>
    </message>
    <message numerus="yes">
        <source>With %n cell(s), its sum is at least %1 and at most %2. Select it and type the sum again.</source>
        <extracomment>%1 and %2 are sums.</extracomment>
        <translation>
            <numerusform>%nマスなら、合計は%1以上%2以下です。ケージを選び、入力し直してください。</numerusform>
        </translation>
    </message>
    <message>
        <source>The sums make %1, but a full grid makes %2.</source>
        <extracomment>%1 and %2 are numbers.</extracomment>
        <translation>総計が%1ですが、盤面全体では%2のはずです。</translation>
    </message>
    <message>
        <source>Compare the sums with the original. To correct one, select its cage and type.</source>
        <translation>合計を元の問題と比べてください。直すには、ケージを選んで入力します。</translation>
    </message>
    <message>
        <source>The cage at %1 has no sum yet.</source>
        <extracomment>%1 is a cell, such as R1C3.</extracomment>
        <translation>%1のケージにまだ合計がありません。</translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s) without a cage, from %1.</source>
        <extracomment>%1 is the first of those cells, such as R1C3.</extracomment>
        <translation>
            <numerusform>ケージのないマスが%n個（最初は%1）。</numerusform>
        </translation>
    </message>
    <message>
        <source>The sums make %1 of %2. Enter goes to that cell.</source>
        <extracomment>%1 and %2 are numbers: &quot;143 of 405&quot;. Enter is a key.</extracomment>
        <translation>総計は%2のうち%1です。Enterでそのマスに移ります。</translation>
    </message>
    <message>
        <source>Draw a cage with Shift and the arrow keys, and type its sum. Enter goes to the next.</source>
        <translation>Shift+矢印キーでケージを描き、合計を入力します。Enterで次に進みます。</translation>
    </message>
    <message>
        <source>Drag over a cage’s cells, and type its sum. A right click removes a cage.</source>
        <translation>ケージのマスをドラッグし、合計を入力します。右クリックで削除できます。</translation>
    </message>
    <message>
        <source>Draw a region with Shift and the arrow keys. Enter goes to the next.</source>
        <translation>Shift+矢印キーで領域を描きます。Enterで次に進みます。</translation>
    </message>
    <message>
        <source>Drag over a region’s cells. To add to a region, start inside it.</source>
        <translation>領域のマスをドラッグします。広げるには、その領域の中から始めます。</translation>
    </message>
    <message>
        <source>Press Space on each cell from the bulb to the tip, and then Enter.</source>
        <translation>球部から先端まで各マスでスペースを押し、最後にEnterを押します。</translation>
    </message>
    <message>
        <source>Drag from the bulb to the tip. A right click removes a thermometer.</source>
        <translation>球部から先端までドラッグします。右クリックでサーモを削除できます。</translation>
    </message>
    <message>
        <source>Press Space on each cell from the circle to the tip, and then Enter.</source>
        <translation>丸から先端まで各マスでスペースを押し、最後にEnterを押します。</translation>
    </message>
    <message>
        <source>Drag from the circle to the tip. A right click removes an arrow.</source>
        <translation>丸から先端までドラッグします。右クリックでアローを削除できます。</translation>
    </message>
    <message>
        <source>Shift and an arrow key put a white dot on that side. Again makes it black, and again removes it.</source>
        <translation>Shift+矢印キーでその側に白ドットを置きます。2回目で黒になり、3回目で消えます。</translation>
    </message>
    <message>
        <source>Click between two cells for a white dot. A second click makes it black, and a third removes it.</source>
        <translation>マスの間をクリックして白ドットを置きます。2回目で黒になり、3回目で消えます。</translation>
    </message>
    <message>
        <source>Zero</source>
        <translation>ゼロ</translation>
    </message>
    <message>
        <source>Write a 0 in the sum</source>
        <translation>合計に0を入力します</translation>
    </message>
    <message>
        <source>Add 1</source>
        <translation>1増やす</translation>
    </message>
    <message>
        <source>Raise the sum by 1</source>
        <translation>合計を1増やします</translation>
    </message>
    <message>
        <source>What does not fit this size was left out. Undo brings it back.</source>
        <translation>このサイズに収まらないものを省きました。「元に戻す」で戻せます。</translation>
    </message>
    <message>
        <source>Each diagonal holds every digit once.</source>
        <translation>各対角線に、すべての数字が1つずつ入ります。</translation>
    </message>
    <message>
        <source>The diagonals have no rule.</source>
        <translation>対角線にルールはありません。</translation>
    </message>
</context>
<context>
    <name>ninegrid::ExercisePage</name>
    <message>
        <source>Exercises</source>
        <translation>練習問題</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>練習</translation>
    </message>
    <message>
        <source>Exercise</source>
        <translation>練習問題</translation>
    </message>
    <message>
        <source>Solved: %1 of %2</source>
        <extracomment>Counts exercises.</extracomment>
        <translation>正解：%1/%2</translation>
    </message>
    <message>
        <source>Solved: %1</source>
        <translation>正解：%1</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>ヒント</translation>
    </message>
    <message>
        <source>Next step</source>
        <extracomment>Buttons. The second goes back to the first step of a proof.</extracomment>
        <translation>次のステップ</translation>
    </message>
    <message>
        <source>Next lesson</source>
        <translation>次のレッスン</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>続ける</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>スキップ</translation>
    </message>
    <message>
        <source>From the start</source>
        <translation>最初から</translation>
    </message>
    <message>
        <source>Start a game</source>
        <translation>ゲーム開始</translation>
    </message>
    <message>
        <source>Leave the course for a timed puzzle that needs this technique; your game is kept</source>
        <translation>コースを離れ、このテクニックが必要な問題をタイムを計って解きます（今のゲームは残ります）</translation>
    </message>
    <message>
        <source>Show answer</source>
        <extracomment>Button: gives up on an exercise and shows its answer.</extracomment>
        <translation>答えを見る</translation>
    </message>
</context>
<context>
    <name>ninegrid::ExerciseSlides</name>
    <message>
        <source>A longer chain proves your answer. This is the shortest.</source>
        <translation>あなたの答えはもっと長いチェーンで証明できます。これは最短のものです。</translation>
    </message>
    <message>
        <source>That cell is filled already. Select an empty one.</source>
        <translation>そのマスはもう埋まっています。空いているマスを選んでください。</translation>
    </message>
    <message>
        <source>The digit %1 is not among the candidates in %2.</source>
        <extracomment>%1 is a digit and %2 a cell: &quot;row 3, column 5&quot;.</extracomment>
        <translation>%1は%2の候補にありません。</translation>
    </message>
    <message>
        <source>Right!</source>
        <extracomment>It heads the reply to a right answer in an exercise.</extracomment>
        <translation>正解！</translation>
    </message>
    <message>
        <source>Not quite</source>
        <extracomment>It heads the reply to a wrong answer in an exercise.</extracomment>
        <translation>惜しい</translation>
    </message>
    <message>
        <source>The digit %1 clashes with nothing yet, but it is wrong there, and would lead to a dead end. Look for a cell that you can be sure of.</source>
        <extracomment>%1 is a digit.</extracomment>
        <translation>%1はまだどれとも重複しませんが、そこでは間違いで、あとで行き詰まります。確実に決まるマスを探しましょう。</translation>
    </message>
    <message>
        <source>That is the right digit, but its cell is not the last: its row, its column and its box each have another empty cell.</source>
        <translation>数字は合っていますが、最後の1マスではありません。その行にも列にもブロックにも、ほかに空きマスがあります。</translation>
    </message>
    <message>
        <source>That is the right digit, but as the board stands, the cell can still take %1. Look for one that can take only one digit.</source>
        <extracomment>%1 is a list of digits: &quot;2, 5 or 7&quot;.</extracomment>
        <translation>数字は合っていますが、今の盤面では、そのマスにはまだ%1が入りえます。入る数字が1つだけのマスを探しましょう。</translation>
    </message>
    <message>
        <source>Select the cell, and press the missing digit to write it in.</source>
        <translation>マスを選び、足りない数字を押して入れましょう。</translation>
    </message>
    <message>
        <source>Find a note that “%1” rules out. Select its cell, and press that digit to cross it out.</source>
        <extracomment>%1 is the name of a technique.</extracomment>
        <translation>「%1」で消せるメモを見つけましょう。そのマスを選び、数字を押して消します。</translation>
    </message>
    <message>
        <source>Earlier steps have already removed some notes.</source>
        <translation>一部のメモは、これまでのステップですでに消えています。</translation>
    </message>
    <message>
        <source>Look at what is marked on the board. Which note does it rule out?</source>
        <translation>盤面の印を見てください。どのメモを消せるでしょうか？</translation>
    </message>
    <message>
        <source>That is the right cell, but %1 is the wrong digit. Look again.</source>
        <translation>マスは合っていますが、数字は%1ではありません。もう一度見てみましょう。</translation>
    </message>
    <message>
        <source>The digit %1 belongs in %2, so nothing rules it out.</source>
        <extracomment>%1 is a digit and %2 a cell: &quot;row 3, column 5&quot;.</extracomment>
        <translation>%1は%2に入る数字なので、消せません。</translation>
    </message>
    <message>
        <source>Right, but for another reason</source>
        <extracomment>It heads the reply to an answer that is true, but was not to be found by the lesson&apos;s technique.</extracomment>
        <translation>正解ですが、理由は別です</translation>
    </message>
    <message>
        <source>That is the right digit, but “%1” does not prove it. Look for a sum with only one empty cell.</source>
        <extracomment>%1 is the name of a technique.</extracomment>
        <translation>数字は合っていますが、「%1」では導けません。空きマスが1つだけの合計を探しましょう。</translation>
    </message>
    <message>
        <source>The digit %1 is right, but “%2” does not prove it yet: it still has another place in that row, that column and that box.</source>
        <extracomment>%1 is a digit, and %2 the name of a technique.</extracomment>
        <translation>%1で合っていますが、「%2」ではまだ導けません。その行にも列にもブロックにも、ほかに入る場所があります。</translation>
    </message>
    <message>
        <source>That is one of the places where the digit %1 may still go. Look for a note that the marked digits rule out.</source>
        <extracomment>%1 is a digit.</extracomment>
        <translation>そこは、%1がまだ入りうる場所の1つです。印の付いた数字によって消せるメモを探しましょう。</translation>
    </message>
    <message>
        <source>That note can be removed, but “%1” does not prove it.</source>
        <extracomment>%1 is the name of a technique.</extracomment>
        <translation>そのメモは消せますが、「%1」では導けません。</translation>
    </message>
    <message>
        <source>It takes another technique: “%1”.</source>
        <extracomment>%1 is the name of a technique.</extracomment>
        <translation>別のテクニック「%1」が必要です。</translation>
    </message>
    <message>
        <source>The digit %1 would break a clue there.</source>
        <extracomment>%1 is a digit. The clue&apos;s rule follows.</extracomment>
        <translation>そこに%1を入れると、制約に反します。</translation>
    </message>
    <message>
        <source>That is the right digit, but “%1” does not prove it. Look for an arrow whose written digits leave a cell only one choice.</source>
        <extracomment>%1 is the name of a technique.</extracomment>
        <translation>数字は合っていますが、「%1」では導けません。すでに入っている数字からマスが1通りに決まるアローを探しましょう。</translation>
    </message>
</context>
<context>
    <name>ninegrid::Explanation</name>
    <message>
        <source>So %1 goes in %2.</source>
        <extracomment>%1 is a digit and %2 a cell: &quot;row 3, column 5&quot;.</extracomment>
        <translation>よって、%2には%1が入ります。</translation>
    </message>
    <message>
        <source>That rules out %1.</source>
        <extracomment>%1 lists digits and their cells: &quot;7 in R1C5 and R1C6&quot;.</extracomment>
        <translation>これで%1を候補から消せます。</translation>
    </message>
    <message>
        <source>Only one cell of %1 is empty, and only the digit %2 is missing.</source>
        <extracomment>%1 is a row, column or box.</extracomment>
        <translation>%1の空きマスは1つだけで、足りない数字は%2だけです。</translation>
    </message>
    <message>
        <source>In %1, only one empty cell can take the digit %2: each of the others shares a row, column or box with another %2.</source>
        <extracomment>%1 is a row, column or box, and %2 a digit.</extracomment>
        <translation>%1で%2が入る空きマスは1つだけです。ほかの空きマスは、同じ行・列・ブロックのどこかにすでに%2があります。</translation>
    </message>
    <message>
        <source>With what has been ruled out, the digit %2 has only one place left in %1.</source>
        <extracomment>%1 is a row, column or box.</extracomment>
        <translation>ここまでに消した候補を除くと、%1で%2が入る場所は1つだけです。</translation>
    </message>
    <message>
        <source>With what has been ruled out, only the digit %1 is left for this cell.</source>
        <translation>ここまでに消した候補を除くと、このマスに残る数字は%1だけです。</translation>
    </message>
    <message>
        <source>In %1, the digit %2 can only go in %3. That is within %4, so no other cell of %4 can be %2.</source>
        <extracomment>%1 and %4 are each a row, column or box; %2 is a digit; %3 lists cells.</extracomment>
        <translation>%1で%2が入るのは%3だけです。どのマスも%4にあるので、%4のほかのマスに%2は入りません。</translation>
    </message>
    <message>
        <source>In %1, the digits %2 fit only in %3. They fill these cells and leave no room for another digit.</source>
        <extracomment>%1 is a row, column or box; %2 lists digits and %3 as many cells.</extracomment>
        <translation>%1で%2が入るのは%3だけです。これらのマスはその数字で埋まるので、ほかの数字は入りません。</translation>
    </message>
    <message>
        <source>In %1, the digit %2 fits only in %3. Each of %1 needs its own %2, which leaves none for the rest of %3.</source>
        <extracomment>%1 and %3 are lines, such as &quot;rows 2 and 5&quot; and &quot;columns 1 and 7&quot;; %2 is a digit.</extracomment>
        <translation>%1で%2が入るのは%3だけです。%1のそれぞれに%2が必要なので、%3のほかのマスに%2は入りません。</translation>
    </message>
    <message>
        <source>In %1, the digit %2 fits only in %3, or in the fin at %4. If the fin has no %2, then %1 leave none for the rest of %3. If it has one, no other cell of %5 can be %2.</source>
        <extracomment>%1 and %3 are lines, such as &quot;rows 2 and 5&quot;; %2 is a digit; %4 is one or more cells; %5 is a box.</extracomment>
        <translation>%1で%2が入るのは、%3か、フィン（%4）だけです。フィンに%2がなければ、%1で使い切るので%3のほかのマスには入りません。フィンにあれば、%5のほかのマスに%2は入りません。</translation>
    </message>
    <message>
        <source>If it is in %1, the rest of %2 cannot have it, and %3 must have its %4 in %5.</source>
        <extracomment>%1 is a cell, %2 a row or column, %3 a box and %4 a digit; %5 is one or more cells.</extracomment>
        <translation>%1に入る場合、%2のほかのマスには入らないので、%3の%4は%5に入ります。</translation>
    </message>
    <message>
        <source>%1 share %2, so they cannot both be %3.</source>
        <extracomment>%1 is two cells, %2 a row, column or box, and %3 a digit.</extracomment>
        <translation>%1はどちらも%2にあるので、両方が%3になることはありません。</translation>
    </message>
    <message>
        <source>%1 can only be %2.</source>
        <extracomment>%1 is a cell, and %2 lists digits: &quot;3 or 5&quot;.</extracomment>
        <translation>%1に入るのは%2だけです。</translation>
    </message>
    <message>
        <source>If it is %1, then %2 has only %3 left.</source>
        <extracomment>%1 and %3 are digits, and %2 is a cell.</extracomment>
        <translation>%1なら、%2には%3しか残りません。</translation>
    </message>
    <message>
        <source>%1 can each only be %2.</source>
        <extracomment>%1 is two cells, and %2 two digits: &quot;3 or 5&quot;.</extracomment>
        <translation>%1に入るのは、どちらも%2だけです。</translation>
    </message>
    <message>
        <source>Either place takes the %1 away from %2.</source>
        <extracomment>%1 is a digit, and %2 two cells: &quot;R1C1 or R5C7&quot;.</extracomment>
        <translation>どちらに入っても、%2から%1が消えます。</translation>
    </message>
    <message>
        <source>Only %1 can prevent that, by taking another digit.</source>
        <extracomment>%1 is the fourth corner of a rectangle.</extracomment>
        <translation>これを防ぐには、%1に別の数字が入るしかありません。</translation>
    </message>
    <message>
        <source>The only other digit that fits in any of them is %1.</source>
        <translation>これらのマスに入るほかの数字は%1だけです。</translation>
    </message>
    <message>
        <source>%1 can hold nothing else.</source>
        <extracomment>%1 is two corners of a rectangle.</extracomment>
        <translation>%1には、ほかの数字は入りません。</translation>
    </message>
    <message>
        <source>So the other of these two must not be %1.</source>
        <extracomment>%1 is a digit.</extracomment>
        <translation>よって、この2マスのもう一方に%1は入れられません。</translation>
    </message>
    <message>
        <source>Every empty cell has two candidates, except %1. Without its %2, every missing digit would have two places in each row, column and box, and such a grid never has just one solution. So %1 must be %2.</source>
        <extracomment>%1 is a cell and %2 a digit.</extracomment>
        <translation>%1を除き、空きマスの候補はすべて2つです。このマスの%2がないと、どの行・列・ブロックでも残りの数字の入る場所が2つずつになり、解が1つに定まりません。したがって%1は%2です。</translation>
    </message>
    <message>
        <source>Suppose %1 is not %2.</source>
        <extracomment>%1 is a cell and %2 a digit.</extracomment>
        <translation>%1が%2でないと仮定します。</translation>
    </message>
    <message>
        <source>So %1 is not %2.</source>
        <translation>よって%1は%2ではありません。</translation>
    </message>
    <message>
        <source>Then %1 is %2, the only other place in %3.</source>
        <extracomment>%1 is a cell, %2 a digit, and %3 a row, column or box.</extracomment>
        <translation>すると、%3で残る場所の%1が%2になります。</translation>
    </message>
    <message>
        <source>Then %1 is %2, its only other candidate.</source>
        <extracomment>%1 is a cell and %2 a digit.</extracomment>
        <translation>すると、%1はもう1つの候補の%2になります。</translation>
    </message>
    <message>
        <source>The group %1 must use all but one of the digits %2.</source>
        <extracomment>%1 is one or more cells, and %2 lists digits.</extracomment>
        <translation>%1のグループは、%2のうち1つを除くすべてを使います。</translation>
    </message>
    <message>
        <source>Neither of %1 can be in both groups, so the groups take one each and need all their other digits too. No cell can take a digit that they need.</source>
        <extracomment>%1 is two digits.</extracomment>
        <translation>%1はどちらも両方のグループには入れないので、各グループが1つずつ使い、残りの数字もすべて必要になります。その数字をほかのマスが奪うことはできません。</translation>
    </message>
    <message>
        <source>They cannot both have %1, and a group without it needs its %2.</source>
        <extracomment>%1 and %2 are digits.</extracomment>
        <translation>%1は両方には入れず、%1のないグループには%2が必要です。</translation>
    </message>
    <message>
        <source>Suppose %1 is %2, and follow what that forces.</source>
        <extracomment>%1 is a cell and %2 a digit.</extracomment>
        <translation>%1が%2だと仮定して、その先をたどります。</translation>
    </message>
    <message>
        <source>Now no digit is left for %1, which cannot be.</source>
        <extracomment>%1 is a cell.</extracomment>
        <translation>すると%1に入る数字がなくなり、矛盾します。</translation>
    </message>
    <message>
        <source>Now the digit %1 has no place left in %2, which cannot be.</source>
        <extracomment>%2 is a row, column or box.</extracomment>
        <translation>すると%2で%1の入る場所がなくなり、矛盾します。</translation>
    </message>
    <message>
        <source>Then the %1 of %2 lies in %3, which rules out %4.</source>
        <extracomment>%1 is a digit; %2 and %3 are each a row, column or box; %4 is &quot;7 in R1C5 and R1C6&quot;.</extracomment>
        <translation>すると%2の%1は%3に入るので、%4が消えます。</translation>
    </message>
    <message>
        <source>Then %1 is %2, the only place left for it in %3.</source>
        <extracomment>%1 is a cell, %2 a digit, and %3 a row, column or box.</extracomment>
        <translation>すると、%3で唯一残る場所の%1が%2になります。</translation>
    </message>
    <message>
        <source>Then %1 is %2, the only digit left for it.</source>
        <extracomment>%1 is a cell and %2 a digit.</extracomment>
        <translation>すると、%1は唯一残る数字の%2になります。</translation>
    </message>
    <message>
        <source>In %1, the digit %2 can only go in %3.</source>
        <extracomment>%1 is a row, column or box, and %3 two cells: &quot;R2C1 or R2C5&quot;.</extracomment>
        <translation>%1で%2が入るのは%3だけです。</translation>
    </message>
    <message>
        <source>So %1 is %2, and no cell that shares a row, column or box with each of them can be.</source>
        <extracomment>%1 lists cells: &quot;R2C1 or R2C5&quot;; %2 is a digit.</extracomment>
        <translation>つまり%1が%2なので、そのどれとも行・列・ブロックのいずれかが同じマスに%2は入りません。</translation>
    </message>
    <message>
        <source>If %1 held only %2, these digits could swap places and the puzzle would have two solutions.</source>
        <extracomment>%1 is four cells and %2 two digits.</extracomment>
        <translation>%1に%2しか入らないとすると、数字を入れ替えられるので解が2つになってしまいます。</translation>
    </message>
    <message>
        <source>%1 goes in %2.</source>
        <extracomment>%1 is a digit and %2 a cell: &quot;row 3, column 5&quot;.</extracomment>
        <translation>%2には%1が入ります。</translation>
    </message>
    <message>
        <source>Rule out %1.</source>
        <extracomment>%1 lists digits and their cells: &quot;7 in R1C5 and R1C6&quot;.</extracomment>
        <translation>%1を除外します。</translation>
    </message>
    <message>
        <source>So %1 must be %2.</source>
        <extracomment>%1 is two cells: &quot;R2C1 or R2C5&quot;; %2 lists digits: &quot;3 or 5&quot;.</extracomment>
        <translation>したがって%1は%2です。</translation>
    </message>
    <message>
        <source>Together with %1, that uses up %2 in %3.</source>
        <extracomment>%1 is one or more cells, %2 lists digits, and %3 is a row, column or box.</extracomment>
        <translation>%1と合わせて、%3の%2を使い切ります。</translation>
    </message>
    <message>
        <source>In %1 and %2, the digit %3 fits only in these corners.</source>
        <extracomment>%1 and %2 are a row and a column; %3 is a digit.</extracomment>
        <translation>%1と%2では、%3はこれらの角にしか入りません。</translation>
    </message>
    <message>
        <source>If %1 were %2, then %3 would be %4, and %5 would be %2.</source>
        <extracomment>%1 and %5 are cells, %3 is two cells, and %2 and %4 are digits.</extracomment>
        <translation>もし%1が%2なら、%3は%4になり、%5は%2になります。</translation>
    </message>
    <message>
        <source>If it is %1, then %2 have only %3 left, and need all three.</source>
        <extracomment>%1 is a digit, %2 three cells and %3 three digits.</extracomment>
        <translation>それが%1なら、%2には%3しか残らず、3つとも必要になります。</translation>
    </message>
    <message>
        <source>%1 share %2, so they differ.</source>
        <extracomment>%1 is two cells, and %2 a row, column or box.</extracomment>
        <translation>%1は同じ%2にあるので、別の数字です。</translation>
    </message>
    <message>
        <source>The digits take turns, so between them %1 hold %2. No cell that shares a row, column or box with each of them can have either.</source>
        <extracomment>%1 is two cells and %2 two digits.</extracomment>
        <translation>数字は交互に入るので、%1には%2がひとつずつ入ります。その両方と行、列、ブロックを共有するマスには、どちらも入りません。</translation>
    </message>
    <message>
        <source>They get opposite colours.</source>
        <translation>これらに別々の色を付けます。</translation>
    </message>
    <message>
        <source>So %1 goes either in %2, or in %3.</source>
        <extracomment>%1 is a digit; %2 and %3 list cells.</extracomment>
        <translation>したがって%1は、%2に入るか、%3に入るかのどちらかです。</translation>
    </message>
    <message>
        <source>No cell that shares a row, column or box with each colour can be %1.</source>
        <extracomment>%1 is a digit.</extracomment>
        <translation>両方の色と行、列、ブロックを共有するマスに%1は入りません。</translation>
    </message>
    <message>
        <source>But %1 share %2, so their colour is false.</source>
        <extracomment>%1 lists cells, and %2 is a row, column or box.</extracomment>
        <translation>しかし%1は同じ%2にあるので、その色は偽です。</translation>
    </message>
    <message>
        <source>Suppose none of %1 is %2.</source>
        <extracomment>%1 is two or three cells, and %2 a digit.</extracomment>
        <translation>%1のどれも%2でないと仮定します。</translation>
    </message>
    <message>
        <source>So none of %1 is %2.</source>
        <translation>したがって%1のどれも%2ではありません。</translation>
    </message>
    <message>
        <source>Then %1 is %2, the only other places in %3.</source>
        <extracomment>%1 lists cells: &quot;R2C1 or R2C3&quot;; %2 is a digit, and %3 a row, column or box.</extracomment>
        <translation>すると、%3でほかに入る場所は%1だけなので、そこが%2です。</translation>
    </message>
    <message>
        <source>So %1 is %2 after all.</source>
        <extracomment>%1 is one or more cells: &quot;R2C1 or R2C3&quot;; %2 is a digit.</extracomment>
        <translation>結局、%1は%2です。</translation>
    </message>
    <message>
        <source>%3 lie in both %1 and %2, and can hold only %4.</source>
        <extracomment>%1 is a row or column and %2 a box; %3 lists cells and %4 digits.</extracomment>
        <translation>%3は%1と%2の両方にあり、%4しか入りません。</translation>
    </message>
    <message>
        <source>In %1, only %3 can go in %2.</source>
        <extracomment>%1 is a row, column or box; %2 is one or more cells, and %3 lists digits.</extracomment>
        <translation>%1では、%2には%3しか入りません。</translation>
    </message>
    <message>
        <source>A line or box has each digit once, so there are just enough to fill these cells. They use up %1 in %2, and %3 in %4.</source>
        <extracomment>%1 and %3 list digits; %2 is a row or column, and %4 a box.</extracomment>
        <translation>行、列、ブロックには各数字がひとつずつなので、これらのマスをちょうど埋める数しかありません。%2の%1と、%4の%3を使い切ります。</translation>
    </message>
    <message>
        <source>In %1, only one empty cell can take the digit %2: in each of the others it would clash with another %2.</source>
        <translation>%1で%2が入る空きマスは1つだけです。ほかのマスでは別の%2と重複します。</translation>
    </message>
    <message>
        <source>In this cell, every digit but %1 would clash with one that is already written.</source>
        <translation>このマスでは、%1以外の数字はすでにある数字と重複します。</translation>
    </message>
    <message>
        <source>So %1 is %2, and no cell that sees each of them can be.</source>
        <translation>つまり%1が%2なので、そのすべてが見えるマスに%2は入りません。</translation>
    </message>
    <message>
        <source>%1 must add up to %2.</source>
        <extracomment>%1 lists cells, and %2 is a number.</extracomment>
        <translation>%1の合計は%2です。</translation>
    </message>
    <message>
        <source>%1 must add up to %2, and can only do so as %3.</source>
        <extracomment>%1 lists cells, %2 is a number, and %3 lists sums: &quot;1+4 or 2+3&quot;.</extracomment>
        <translation>%1の合計は%2で、組み合わせは%3だけです。</translation>
    </message>
    <message>
        <source>With %1 in %2, the remaining %4 could not be made in %3.</source>
        <extracomment>%1 is a digit, %2 a cell, %3 one or more other cells and %4 a number.</extracomment>
        <translation>%2が%1だと、残りの%4を%3で作れません。</translation>
    </message>
    <message>
        <source>A cage of one cell holds its sum.</source>
        <translation>1マスのケージには、その合計の数字が入ります。</translation>
    </message>
    <message>
        <source>The cage adds up to %1, and what is written in it already makes %2.</source>
        <translation>ケージの合計は%1で、すでに入っている数字の合計は%2です。</translation>
    </message>
    <message>
        <source>Every way to do it uses the digit %1.</source>
        <extracomment>%1 is a digit.</extracomment>
        <translation>どの組み合わせにも%1が含まれます。</translation>
    </message>
    <message>
        <source>In %1, the digit %2 can only go in %3. Those are in one cage, so it must have its %2 there.</source>
        <extracomment>%1 is a row, column or box, and %2 a digit; %3 lists cells.</extracomment>
        <translation>%1で%2が入るのは%3だけです。どれも同じケージなので、このケージはそこに%2を含みます。</translation>
    </message>
    <message>
        <source>The digits in %1 add up to %2. The cages wholly inside make %3, which leaves %5 for %4.</source>
        <extracomment>%1 lists rows, columns or boxes, and %4 cells. The others are numbers.</extracomment>
        <translation>%1の数字の合計は%2です。中に収まるケージの合計は%3なので、%4には%5が残ります。</translation>
    </message>
    <message>
        <source>The digits in %1 add up to %2. The cages that cover them make %3, so the extra %5 is in %4.</source>
        <extracomment>%1 lists rows, columns or boxes, and %4 cells. The others are numbers.</extracomment>
        <translation>%1の数字の合計は%2です。それを覆うケージの合計は%3なので、差の%5は%4にあります。</translation>
    </message>
    <message>
        <source>What is written there already makes %1.</source>
        <translation>そこにすでに入っている数字の合計は%1です。</translation>
    </message>
    <message>
        <source>That can only be %1.</source>
        <extracomment>%1 lists sums: &quot;1+4 or 2+3&quot;.</extracomment>
        <translation>組み合わせは%1だけです。</translation>
    </message>
    <message>
        <source>The same digits fill %1 as fill %2. Take away the cells that they share: %3 must match %4.</source>
        <extracomment>%1 lists rows or columns, and %2 as many regions. %3 and %4 are each one or more cells.</extracomment>
        <translation>%1と%2には同じ数字が入ります。共通のマスを除くと、%3と%4の数字は一致します。</translation>
    </message>
    <message>
        <source>But there is no room for %1 in %2.</source>
        <extracomment>%1 lists digits: &quot;3 or 5&quot;; %2 is one or more cells.</extracomment>
        <translation>しかし、%2に%1は入りません。</translation>
    </message>
    <message>
        <source>The digits take turns, so between them %1 hold %2. No cell that sees each of them can have either.</source>
        <translation>数字は交互に入るので、%1には%2がひとつずつ入ります。その両方が見えるマスには、どちらも入りません。</translation>
    </message>
    <message>
        <source>No cell that sees each colour can be %1.</source>
        <translation>両方の色が見えるマスに%1は入りません。</translation>
    </message>
    <message>
        <source>At least one ringed digit is true. The digits in squares show why.</source>
        <translation>丸の数字の少なくとも1つは真です。四角の数字がその理由を示します。</translation>
    </message>
    <message>
        <source>The rings mark the two digits that could swap places.</source>
        <translation>丸は、入れ替えられてしまう2つの数字です。</translation>
    </message>
    <message>
        <source>One of the digits in squares must prevent that.</source>
        <translation>四角の数字のどれかが、それを防がなければなりません。</translation>
    </message>
    <message>
        <source>Either all the ringed digits are true, or all those in squares.</source>
        <translation>丸の数字がすべて真か、四角の数字がすべて真かのどちらかです。</translation>
    </message>
    <message>
        <source>If the first digit in a square is false, all those in squares are false and the ringed ones true.</source>
        <translation>最初の四角の数字が偽なら、四角はすべて偽で、丸はすべて真です。</translation>
    </message>
    <message>
        <source>The ring marks the one extra candidate, which must be true.</source>
        <translation>丸は1つだけ余分な候補で、これが必ず真になります。</translation>
    </message>
    <message>
        <source>One group has solid frames and the other dashed ones. A digit in squares can be in only one of them, and the ringed digits are then needed.</source>
        <translation>一方のグループは実線の枠、もう一方は破線の枠です。四角の数字は片方にしか入れないので、丸の数字が必要になります。</translation>
    </message>
    <message>
        <source>The ringed digits follow from what was supposed, and they rule out the crossed-out ones.</source>
        <translation>丸の数字は仮定から決まり、それによって線を引いた数字が消えます。</translation>
    </message>
    <message>
        <source>The ringed digits are used up in the row or column, and those in squares in the box.</source>
        <translation>丸の数字は行か列で、四角の数字はブロックで使い切られます。</translation>
    </message>
    <message>
        <source>Neighbouring cells with dashed frames count as one.</source>
        <translation>破線の枠で隣り合うマスは、まとめて1つと数えます。</translation>
    </message>
    <message>
        <source>No way to make the sum uses a crossed-out digit.</source>
        <translation>線を引いた数字は、合計を作るどの組み合わせにも使われません。</translation>
    </message>
    <message>
        <source>The cells with solid frames hold the same digits as those with dashed frames.</source>
        <translation>実線の枠のマスと破線の枠のマスには、同じ数字が入ります。</translation>
    </message>
    <message>
        <source>So %1 is %2 or %3, and can be nothing else.</source>
        <extracomment>%1 is a cell, and %2 and %3 are digits.</extracomment>
        <translation>よって%1は%2か%3で、ほかの数字は入りません。</translation>
    </message>
    <message>
        <source>So either %1 is %2 or %3 is %4.</source>
        <extracomment>%1 and %3 are cells, and %2 and %4 digits.</extracomment>
        <translation>よって、%1が%2か、%3が%4かのどちらかです。</translation>
    </message>
    <message>
        <source>If %1 were %2, neither could be, because it shares a row, column or box with %3.</source>
        <extracomment>%1 is a cell, %2 a digit, and %3 one or more cells.</extracomment>
        <translation>もし%1が%2なら、%3と行・列・ブロックのいずれかが同じなので、どちらも成り立ちません。</translation>
    </message>
    <message>
        <source>If %1 were %2, neither could be, because it sees %3.</source>
        <translation>もし%1が%2なら、そこから%3が見えるので、どちらも成り立ちません。</translation>
    </message>
    <message>
        <source>The crossed-out digits are impossible.</source>
        <extracomment>These say what the marks around small digits on the board mean. The others are drawn as squares.</extracomment>
        <translation>線を引いた数字は入りません。</translation>
    </message>
    <message>
        <source>The rings mark the digit’s only places in %1.</source>
        <extracomment>%1 is one or more rows, columns or boxes, or a cage.</extracomment>
        <translation>%1でその数字が入る場所は、丸のところだけです。</translation>
    </message>
    <message>
        <source>Each cell with rings takes one of its ringed digits.</source>
        <translation>丸のあるマスには、その丸の数字のどれかが入ります。</translation>
    </message>
    <message>
        <source>The rings mark the digit’s places in %1, and squares its extra places there, the fin.</source>
        <extracomment>%1 is several rows or columns.</extracomment>
        <translation>丸は%1でその数字が入る場所、四角はそこにある余分な場所（フィン）です。</translation>
    </message>
    <message>
        <source>The cells with a frame of their own are the ones that are left over, or that stick out.</source>
        <translation>個別に枠が付いているのが、余るマス、またははみ出すマスです。</translation>
    </message>
    <message>
        <source>Together, this cell’s row, column and box already hold every digit but %1.</source>
        <translation>このマスの行・列・ブロックを合わせると、%1以外の数字がすべてそろっています。</translation>
    </message>
    <message>
        <source>Together, %1 can hold only %2. They need each of these digits, so no other cell of %3 can have any of them.</source>
        <extracomment>%1 lists cells and %2 as many digits; %3 is a row, column or box.</extracomment>
        <translation>%1に入るのは、合わせて%2だけです。どの数字も必要なので、%3のほかのマスには入りません。</translation>
    </message>
    <message>
        <source>But %1 see each other, so their colour is false.</source>
        <extracomment>%1 is two cells.</extracomment>
        <translation>しかし%1は互いに見えるので、その色は偽です。</translation>
    </message>
    <message>
        <source>No way to fill the framed cells uses a crossed-out digit.</source>
        <translation>線を引いた数字は、枠の付いたマスのどの埋め方にも使われません。</translation>
    </message>
    <message>
        <source>One of the ringed digits is true.</source>
        <translation>丸の数字のどれかが真です。</translation>
    </message>
    <message>
        <source>The digits in %1 add up to %2. An arrow there makes as much as its circle, so %3 add up to %2 too.</source>
        <extracomment>%1 lists rows, columns or boxes, and %3 cells. %2 is a number.</extracomment>
        <translation>%1の数字の合計は%2です。そこにあるアローの合計はその丸と等しいので、%3の合計も%2です。</translation>
    </message>
    <message>
        <source>The digits in %1 add up to %2. The sums wholly inside make %3, and an arrow there makes as much as its circle. That leaves %5 for %4.</source>
        <extracomment>%1 lists rows, columns or boxes, and %4 cells. The others are numbers.</extracomment>
        <translation>%1の数字の合計は%2です。中に収まる合計を足すと%3で、そこにあるアローの合計はその丸と等しくなります。よって、%4には%5が残ります。</translation>
    </message>
    <message>
        <source>The digits in %1 add up to %2. The sums wholly inside make %3, which leaves %5 for %4.</source>
        <extracomment>%1 lists rows, columns or boxes, and %4 cells. The others are numbers.</extracomment>
        <translation>%1の数字の合計は%2です。中に収まる合計を足すと%3なので、%4には%5が残ります。</translation>
    </message>
    <message>
        <source>The digits in %1 add up to %2. The sums that cover them make %3, so the extra %5 is in %4.</source>
        <extracomment>%1 lists rows, columns or boxes, and %4 cells. The others are numbers.</extracomment>
        <translation>%1の数字の合計は%2です。それを覆う合計を足すと%3なので、差の%5は%4にあります。</translation>
    </message>
    <message>
        <source>No cell that sees all these places can be %1.</source>
        <extracomment>%1 is a digit.</extracomment>
        <translation>これらの場所がすべて見えるマスに%1は入りません。</translation>
    </message>
</context>
<context>
    <name>ninegrid::FailureWords</name>
    <message>
        <source>Type the address that the host’s table shows, or paste its link.</source>
        <translation>ホストのテーブルに表示されているアドレスを入力するか、リンクを貼り付けてください。</translation>
    </message>
    <message>
        <source>That is not a computer’s name or address. One looks like 192.168.1.20.</source>
        <translation>コンピューター名やアドレスではありません。アドレスは192.168.1.20のような形式です。</translation>
    </message>
    <message>
        <source>The port after the colon must be a number from 1 to 65535.</source>
        <translation>コロンの後のポートは1～65535の数にしてください。</translation>
    </message>
    <message>
        <source>That link names no table. Ask the host to copy it again.</source>
        <translation>このリンクにはテーブルの情報がありません。ホストにコピーし直してもらってください。</translation>
    </message>
    <message>
        <source>Another program is using port %1. Close it, or let a friend host.</source>
        <translation>ポート%1はほかのプログラムが使用中です。それを終了するか、友達にホストを頼んでください。</translation>
    </message>
    <message>
        <source>This computer does not allow a table on port %1. Check its network and firewall, or let a friend host.</source>
        <translation>このコンピューターではポート%1でテーブルを開けません。ネットワークとファイアウォールを確認するか、友達にホストを頼んでください。</translation>
    </message>
    <message>
        <source>No computer called %1 was found. Try the address that the host’s table shows.</source>
        <translation>%1というコンピューターは見つかりません。ホストのテーブルに表示されているアドレスを試してください。</translation>
    </message>
    <message>
        <source>No table is open at %1. Check the address, and that the host has opened one.</source>
        <translation>%1に開いているテーブルはありません。アドレスと、ホストがテーブルを開いたかを確認してください。</translation>
    </message>
    <message>
        <source>%1 cannot be reached. Join the host’s network, and allow Ninegrid to use the local network.</source>
        <translation>%1に到達できません。ホストと同じネットワークに接続し、Ninegridにローカルネットワークの使用を許可してください。</translation>
    </message>
    <message>
        <source>%1 does not answer. The host’s firewall must allow Ninegrid, and guest Wi-Fi often keeps computers apart: try the main network.</source>
        <translation>%1から応答がありません。ホストのファイアウォールでNinegridの許可が必要です。ゲスト用Wi-Fiは機器同士の通信を遮ることが多いので、メインのネットワークを試してください。</translation>
    </message>
    <message>
        <source>What answers at %1 is not a Ninegrid table. Check the address and the port.</source>
        <translation>%1で応答したのはNinegridのテーブルではありません。アドレスとポートを確認してください。</translation>
    </message>
    <message>
        <source>The host has Ninegrid %1 (protocol %2) and you have %3 (protocol %4). Update the older one.</source>
        <translation>ホストはNinegrid %1（プロトコル%2）、あなたは%3（プロトコル%4）です。古いほうを更新してください。</translation>
    </message>
    <message>
        <source>That table is full. Ask the host to free a seat.</source>
        <translation>このテーブルは満席です。ホストに席を空けてもらってください。</translation>
    </message>
    <message>
        <source>A race is under way at that table. Join when it is over.</source>
        <translation>このテーブルはレース中です。終わってから参加してください。</translation>
    </message>
    <message>
        <source>That table has a code. Ask the host for it.</source>
        <translation>このテーブルにはコードが必要です。ホストに聞いてください。</translation>
    </message>
    <message>
        <source>That is not the table’s code. Ask the host for it.</source>
        <translation>テーブルのコードが違います。ホストに聞いてください。</translation>
    </message>
    <message>
        <source>Too many wrong codes. Wait ten seconds and try again.</source>
        <translation>コードの間違いが多すぎます。10秒待ってからやり直してください。</translation>
    </message>
    <message>
        <source>Your seat is no longer held.</source>
        <translation>あなたの席はもう確保されていません。</translation>
    </message>
    <message>
        <source>The host has removed you from the table.</source>
        <translation>ホストがあなたをテーブルから外しました。</translation>
    </message>
    <message>
        <source>Another copy of Ninegrid has taken over your seat.</source>
        <translation>別のNinegridがあなたの席を引き継ぎました。</translation>
    </message>
    <message>
        <source>The host has closed the table.</source>
        <translation>ホストがテーブルを閉じました。</translation>
    </message>
    <message>
        <source>The connection was dropped because a message could not be read.</source>
        <translation>メッセージを読み取れなかったため、接続を切りました。</translation>
    </message>
    <message>
        <source>%1 cannot be read: %2</source>
        <extracomment>%1 is a file&apos;s name and %2 the system&apos;s reason.</extracomment>
        <translation>%1を読み込めません：%2</translation>
    </message>
    <message>
        <source>%1 is too large to be a race record.</source>
        <translation>%1はレース記録としては大きすぎます。</translation>
    </message>
    <message>
        <source>%1 is not a race record.</source>
        <translation>%1はレース記録ではありません。</translation>
    </message>
    <message>
        <source>%1 comes from a newer Ninegrid. Update to open it.</source>
        <translation>%1は新しいNinegridで作られています。開くには更新してください。</translation>
    </message>
    <message>
        <source>The race record %1 is damaged.</source>
        <translation>レース記録%1は壊れています。</translation>
    </message>
    <message>
        <source>The grid does not match the seed.</source>
        <extracomment>The seed is the random number that chose the grid.</extracomment>
        <translation>盤面がシードと一致しません。</translation>
    </message>
    <message>
        <source>The record holds a move that the rules do not allow.</source>
        <translation>記録にルール違反の手が含まれています。</translation>
    </message>
    <message>
        <source>This result does not follow from the moves.</source>
        <translation>この結果は記録された手と一致しません。</translation>
    </message>
    <message>
        <source>The race was not run by the standard rules.</source>
        <translation>このレースは標準のルールで行われていません。</translation>
    </message>
    <message>
        <source>The host has gone, or your own connection has.</source>
        <translation>ホストか、あなたの接続が切れました。</translation>
    </message>
    <message>
        <source>The connection has been gone for 30 seconds. Play on, or give up your seat and finish solo.</source>
        <translation>接続が30秒間切れています。このまま続けるか、席を手放してひとりで続けてください。</translation>
    </message>
    <message>
        <source>You are outside the host’s home network. Ask the host to set a table code, and join with it.</source>
        <translation>ホストの家庭内ネットワークの外から接続しています。ホストにテーブルのコードを設定してもらい、そのコードで参加してください。</translation>
    </message>
</context>
<context>
    <name>ninegrid::FileDialogs</name>
    <message>
        <source>Open puzzles</source>
        <translation>問題を開く</translation>
    </message>
    <message>
        <source>Save as</source>
        <translation>名前を付けて保存</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <extracomment>%1 is a file&apos;s name.</extracomment>
        <translation>%1として保存しました。</translation>
    </message>
</context>
<context>
    <name>ninegrid::FinishPanel</name>
    <message>
        <source>Next puzzle</source>
        <translation>次の問題</translation>
    </message>
    <message>
        <source>Solved in %1</source>
        <translation>%1でクリア</translation>
    </message>
    <message numerus="yes">
        <source>%n mistake(s)</source>
        <translation>
            <numerusform>ミス%n回</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n hint(s)</source>
        <translation>
            <numerusform>ヒント%n回</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n day(s) in a row</source>
        <translation>
            <numerusform>%n日連続</numerusform>
        </translation>
    </message>
    <message>
        <source>A new best time! It was %1.</source>
        <translation>ベストタイム更新！これまでは%1でした。</translation>
    </message>
    <message>
        <source>Your first best time at this level!</source>
        <translation>この難易度で初のベストタイムです！</translation>
    </message>
    <message>
        <source>Your best time is %1.</source>
        <translation>ベストタイムは%1です。</translation>
    </message>
    <message>
        <source>You have solved this one before, so it sets no best time.</source>
        <translation>以前に解いた問題なので、ベストタイムの対象外です。</translation>
    </message>
    <message>
        <source>A game with hints sets no best time.</source>
        <translation>ヒントを使ったゲームはベストタイムの対象外です。</translation>
    </message>
    <message>
        <source>Only a fresh, standard puzzle of its level sets a best time.</source>
        <translation>ベストタイムの対象は、その難易度の標準的な問題を最初から解いた場合だけです。</translation>
    </message>
    <message>
        <source>This puzzle needed: %1</source>
        <translation>必要なテクニック：%1</translation>
    </message>
    <message>
        <source>With wrong digits shown at once, a game sets no best time.</source>
        <translation>間違いをすぐ表示したゲームはベストタイムになりません。</translation>
    </message>
    <message>
        <source>Calendar</source>
        <translation>カレンダー</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>振り返り</translation>
    </message>
    <message>
        <source>You have solved this daily puzzle.</source>
        <translation>このデイリー問題はクリア済みです。</translation>
    </message>
    <message>
        <source>You began this puzzle elsewhere, or met it in a race, so it sets no best time.</source>
        <translation>この問題は別の場所で始めたか、レースで見たものなので、ベストタイムにはなりません。</translation>
    </message>
    <message>
        <source>Well done!</source>
        <translation>お見事！</translation>
    </message>
    <message>
        <source>Your first win at this level, and your first best time.</source>
        <translation>この難易度で初のクリア、そして初のベストタイムです。</translation>
    </message>
    <message>
        <source>Your first win at this level.</source>
        <translation>この難易度で初のクリアです。</translation>
    </message>
    <message>
        <source>Challenge back</source>
        <extracomment>A button: sends one&apos;s own run to the player whose ghost one has just raced.</extracomment>
        <translation>挑戦し返す</translation>
    </message>
    <message>
        <source>That is the setter&apos;s solution.</source>
        <translation>作者の解答と一致しました。</translation>
    </message>
</context>
<context>
    <name>ninegrid::GameCaption</name>
    <message>
        <source>Daily puzzle of %1</source>
        <extracomment>%1 is a date.</extracomment>
        <translation>%1のデイリー問題</translation>
    </message>
    <message>
        <source>%1 of %2 filled in %3</source>
        <extracomment>Cells filled, cells to fill, and the time on the game&apos;s clock.</extracomment>
        <translation>%2マス中%1マス、%3</translation>
    </message>
    <message>
        <source>On the board now</source>
        <translation>現在プレイ中</translation>
    </message>
    <message>
        <source>Open in another window</source>
        <translation>別のウィンドウで使用中</translation>
    </message>
    <message>
        <source>Played today</source>
        <translation>今日プレイ</translation>
    </message>
    <message>
        <source>Played yesterday</source>
        <translation>昨日プレイ</translation>
    </message>
    <message>
        <source>Played on %1</source>
        <extracomment>%1 is a date.</extracomment>
        <translation>%1にプレイ</translation>
    </message>
</context>
<context>
    <name>ninegrid::GamesPage</name>
    <message>
        <source>Unfinished games</source>
        <translation>途中のゲーム</translation>
    </message>
    <message>
        <source>No unfinished games</source>
        <translation>途中のゲームはありません</translation>
    </message>
    <message>
        <source>Start another puzzle whenever you like: the one you leave will wait here.</source>
        <translation>いつでも別の問題を始められます。途中の問題はここに残ります。</translation>
    </message>
    <message>
        <source>Enter opens a game, and Delete deletes it.</source>
        <extracomment>Enter and Delete are keys.</extracomment>
        <translation>Enterでゲームを開き、Deleteで削除します。</translation>
    </message>
    <message>
        <source>That game is on the board. Start or open another to delete it.</source>
        <translation>このゲームはプレイ中です。削除するには、別のゲームを始めるか開いてください。</translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) deleted.</source>
        <translation>
            <numerusform>ゲームを%n件削除しました。</numerusform>
        </translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>元に戻す</translation>
    </message>
    <message>
        <source>That game is open in another Ninegrid window.</source>
        <translation>このゲームは別のNinegridのウィンドウで開かれています。</translation>
    </message>
    <message>
        <source>That game is no longer there.</source>
        <translation>このゲームはもうありません。</translation>
    </message>
</context>
<context>
    <name>ninegrid::GhostStrip</name>
    <message>
        <source>Finished %1</source>
        <extracomment>%1 is a time.</extracomment>
        <translation>ゴール %1</translation>
    </message>
    <message>
        <source>You</source>
        <extracomment>The player&apos;s own lane, beside a ghost&apos;s.</extracomment>
        <translation>あなた</translation>
    </message>
    <message>
        <source>You beat %1 by %2!</source>
        <extracomment>%1 is the name of a ghost, and %2 a length of time.</extracomment>
        <translation>%1に%2差で勝ちました！</translation>
    </message>
    <message>
        <source>%1 was %2 quicker.</source>
        <extracomment>%1 is the name of a ghost, and %2 a length of time.</extracomment>
        <translation>%1のほうが%2速かったです。</translation>
    </message>
    <message>
        <source>A dead heat with %1!</source>
        <extracomment>%1 is the name of a ghost.</extracomment>
        <translation>%1と同着です！</translation>
    </message>
</context>
<context>
    <name>ninegrid::HelpPage</name>
    <message>
        <source>How to play</source>
        <translation>遊び方</translation>
    </message>
    <message>
        <source>Fill every row, column and box with 1 to 9.</source>
        <translation>すべての行・列・ブロックを1～9で埋めます。</translation>
    </message>
    <message>
        <source>No digit may stand twice in any of them. The bold digits are given. Every puzzle has exactly one solution.</source>
        <translation>同じ行・列・ブロックに同じ数字は入れられません。太字は初期数字です。どの問題も解は1つだけです。</translation>
    </message>
    <message>
        <source>Write</source>
        <translation>数字を入れる</translation>
    </message>
    <message>
        <source>Select a cell, then type a digit or press it on the pad. A digit that clashes with another turns red.</source>
        <translation>マスを選び、キーボードか数字ボタンで入力します。重複した数字は赤くなります。</translation>
    </message>
    <message>
        <source>Make notes</source>
        <translation>メモを取る</translation>
    </message>
    <message>
        <source>Not sure yet? Turn Notes on, or long-press a cell, to pencil in small digits. Drag across cells to note them all at once.</source>
        <translation>迷ったら「メモ」をオンにするかマスを長押しして、小さな数字を書き込めます。ドラッグで複数のマスを選ぶと、まとめてメモできます。</translation>
    </message>
    <message>
        <source>Stuck?</source>
        <translation>行き詰まったら</translation>
    </message>
    <message>
        <source>Check marks your wrong digits. Hint first says where to look, then shows why, and only then writes the digit.</source>
        <translation>「チェック」は間違った数字に印を付けます。「ヒント」はまず見る場所を、次に理由を示し、最後に数字を入れます。</translation>
    </message>
    <message>
        <source>Stop whenever you like</source>
        <translation>いつでも中断できます</translation>
    </message>
    <message>
        <source>Every move is saved. Starting another puzzle keeps this one under Unfinished games.</source>
        <translation>1手ごとに保存されます。別の問題を始めても、今の問題は「途中のゲーム」に残ります。</translation>
    </message>
    <message>
        <source>Race friends</source>
        <translation>友達とレース</translation>
    </message>
    <message>
        <source>Two to four players on the same network can race the same grid. One hosts a table, and the others join it in Ninegrid or in a phone’s browser.</source>
        <translation>同じネットワークの2～4人で、同じ問題の早解きを競えます。1人がテーブルを開き、ほかの人はNinegridかスマートフォンのブラウザーで参加します。</translation>
    </message>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>キーボードショートカット</translation>
    </message>
    <message>
        <source>In a race</source>
        <translation>レースでは</translation>
    </message>
    <message>
        <source>The first to fill the grid wins, and the others get one more minute. A digit that clashes is refused, but no other wrong digit is pointed out: if you are stuck, something you wrote earlier is wrong.</source>
        <translation>最初に盤面を埋めた人が勝ち、ほかの人にはあと1分あります。重複する数字は入力できませんが、それ以外の間違いは示されません。行き詰まったら、前に書いた数字のどれかが間違っています。</translation>
    </message>
    <message>
        <source>Unequal friends?</source>
        <translation>実力差があるときは</translation>
    </message>
    <message>
        <source>At a Friendly table the slower players get extra givens, and everyone may finish. “Even it out” finds fair head starts by itself.</source>
        <translation>フレンドリーテーブルでは、ゆっくりな人は初期数字が増え、全員が最後まで解けます。「自動調整」が公平なハンデを決めます。</translation>
    </message>
    <message>
        <source>Take the course</source>
        <translation>コースで学ぶ</translation>
    </message>
    <message>
        <source>A game with a hint sets no best time.</source>
        <translation>ヒントを使うとベストタイムになりません。</translation>
    </message>
    <message>
        <source>The Edit menu can also reveal one cell, or the whole solution.</source>
        <translation>「編集」メニューから、1マスの答えや解答全体を見ることもできます。</translation>
    </message>
</context>
<context>
    <name>ninegrid::HintPanel</name>
    <message>
        <source>Close the hint</source>
        <translation>ヒントを閉じる</translation>
    </message>
    <message>
        <source>Previous step</source>
        <translation>前のステップ</translation>
    </message>
    <message>
        <source>Rewind</source>
        <extracomment>A button: go back to the last position without a wrong digit.</extracomment>
        <translation>巻き戻す</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>ヒント</translation>
    </message>
    <message>
        <source>Go back to the last position in which every digit was right</source>
        <translation>すべての数字が正しかった最後の局面に戻ります</translation>
    </message>
    <message>
        <source>Apply</source>
        <extracomment>A button: take what a step rules out from the notes. It has room for about nine letters.</extracomment>
        <translation>適用</translation>
    </message>
    <message>
        <source>Make this step in my notes</source>
        <translation>このステップをメモに反映します</translation>
    </message>
</context>
<context>
    <name>ninegrid::HintWalk</name>
    <message>
        <source>step %1 of %2</source>
        <translation>ステップ %1/%2</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>次へ</translation>
    </message>
    <message>
        <source>Done</source>
        <extracomment>A button: close a hint.</extracomment>
        <translation>完了</translation>
    </message>
    <message>
        <source>Take back</source>
        <extracomment>A button: erase the wrong digit.</extracomment>
        <translation>取り消す</translation>
    </message>
    <message>
        <source>Write %1</source>
        <extracomment>A button. %1 is a digit.</extracomment>
        <translation>%1を入れる</translation>
    </message>
    <message>
        <source>Reveal</source>
        <extracomment>A button: show a digit of the solution.</extracomment>
        <translation>答えを見る</translation>
    </message>
    <message>
        <source>Restore</source>
        <extracomment>A button: give a cell all its notes again.</extracomment>
        <translation>復元</translation>
    </message>
</context>
<context>
    <name>ninegrid::HistoryPage</name>
    <message>
        <source>Show more</source>
        <translation>さらに表示</translation>
    </message>
    <message>
        <source>Open record…</source>
        <translation>記録を開く…</translation>
    </message>
    <message>
        <source>No races yet. Each one will be listed here with its replay.</source>
        <translation>まだレースがありません。レースをすると、リプレイ付きでここに並びます。</translation>
    </message>
    <message>
        <source>Races</source>
        <extracomment>The heading of a list of past races.</extracomment>
        <translation>レース</translation>
    </message>
    <message numerus="yes">
        <source>%n race(s)</source>
        <translation>
            <numerusform>%n戦</numerusform>
        </translation>
    </message>
    <message>
        <source>Won %1 · drawn %2 · lost %3</source>
        <extracomment>How often the player has placed ahead of, level with and behind one opponent.</extracomment>
        <translation>%1勝 %3敗 %2分</translation>
    </message>
    <message>
        <source>Head to head</source>
        <translation>対戦成績</translation>
    </message>
    <message>
        <source>Against %1</source>
        <translation>対 %1</translation>
    </message>
    <message>
        <source>unrated</source>
        <translation>レート対象外</translation>
    </message>
    <message>
        <source>Open a race record</source>
        <translation>レース記録を開く</translation>
    </message>
    <message>
        <source>Race history</source>
        <translation>過去のレース</translation>
    </message>
    <message>
        <source>You left that race before the end, so it has no replay.</source>
        <translation>途中で退席したレースなので、リプレイはありません。</translation>
    </message>
    <message>
        <source>Your quickest finishes with neither a hint nor a head start</source>
        <translation>ヒントもハンデもなしでの最速タイム</translation>
    </message>
    <message>
        <source>Personal bests</source>
        <translation>自己ベスト</translation>
    </message>
    <message>
        <source>A race against a ghost is a solo game. Its review is under Solved games.</source>
        <translation>ゴーストとのレースはひとり用ゲームです。振り返りは「クリアしたゲーム」にあります。</translation>
    </message>
    <message>
        <source>Against the ghost of %1</source>
        <extracomment>A past race. %1 is one name or a list of names.</extracomment>
        <translation>対 %1のゴースト</translation>
    </message>
</context>
<context>
    <name>ninegrid::HostPowers</name>
    <message>
        <source>Call last minute</source>
        <extracomment>A button with room for about 16 letters: the host gives those who are still racing one more minute.</extracomment>
        <translation>残り1分にする</translation>
    </message>
    <message>
        <source>Skip to the result</source>
        <translation>結果へ進む</translation>
    </message>
</context>
<context>
    <name>ninegrid::Invitation</name>
    <message>
        <source>Table code</source>
        <translation>テーブルのコード</translation>
    </message>
    <message>
        <source>Link copied</source>
        <translation>コピーしました</translation>
    </message>
    <message>
        <source>Copy link</source>
        <translation>リンクをコピー</translation>
    </message>
    <message>
        <source>None: anyone at home may join</source>
        <translation>なし：家庭内なら参加可</translation>
    </message>
    <message>
        <source>No network</source>
        <translation>ネットワークなし</translation>
    </message>
    <message>
        <source>Address and code</source>
        <extracomment>A button that unfolds them.</extracomment>
        <translation>アドレスとコード</translation>
    </message>
    <message>
        <source>Friends cannot join yet. Connect to the Wi-Fi that they use.</source>
        <translation>友達はまだ参加できません。友達と同じWi-Fiに接続してください。</translation>
    </message>
    <message>
        <source>No phone has come yet? It must be on the same Wi-Fi as this computer, and not on guest Wi-Fi or mobile data. This computer’s firewall must allow Ninegrid.</source>
        <translation>スマートフォンがつながりませんか？ゲスト用Wi-Fiやモバイル通信ではなく、このコンピューターと同じWi-Fiにつないでください。ファイアウォールでNinegridを許可する必要もあります。</translation>
    </message>
    <message>
        <source>Code for phones to scan</source>
        <translation>スマートフォン用のQRコード</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>アドレス</translation>
    </message>
    <message>
        <source>Table code: %1</source>
        <extracomment>%1 is the word that a guest must give.</extracomment>
        <translation>テーブルのコード：%1</translation>
    </message>
    <message>
        <source>Phones scan the QR code, or open the address. Computers with Ninegrid find the table under Race.</source>
        <translation>スマートフォンはQRコードを読み取るか、アドレスを開きます。Ninegridのあるコンピューターでは「レース」にテーブルが表示されます。</translation>
    </message>
</context>
<context>
    <name>ninegrid::InvitationPage</name>
    <message>
        <source>Join with a phone</source>
        <translation>スマートフォンで参加</translation>
    </message>
</context>
<context>
    <name>ninegrid::KindCard</name>
    <message>
        <source>Every row, column and box holds 1 to 9 once.</source>
        <extracomment>The rule of each kind of puzzle, in one short line.</extracomment>
        <translation>各行・列・ブロックに1～9が1つずつ入ります。</translation>
    </message>
    <message>
        <source>The digits in each cage add up to its sum.</source>
        <translation>ケージ内の数字を足すと、その合計になります。</translation>
    </message>
    <message>
        <source>Both diagonals hold 1 to 9 once too.</source>
        <translation>2本の対角線にも1～9が1つずつ入ります。</translation>
    </message>
    <message>
        <source>Regions of any shape replace the boxes.</source>
        <translation>ブロックの代わりに、自由な形の領域を使います。</translation>
    </message>
    <message>
        <source>A shorter game, with the digits 1 to 6.</source>
        <translation>1～6の数字で遊ぶ、短めのゲームです。</translation>
    </message>
    <message>
        <source>A first puzzle, with the digits 1 to 4.</source>
        <translation>1～4の数字で遊ぶ、入門用の問題です。</translation>
    </message>
    <message>
        <source>Needs forcing chains.</source>
        <translation>フォーシングチェーンが必要です。</translation>
    </message>
    <message>
        <source>Needs only a look at each box. About %1 min.</source>
        <extracomment>What the four levels take. %1 is a number of minutes.</extracomment>
        <translation>各ブロックを見るだけで解けます。約%1分。</translation>
    </message>
    <message>
        <source>Needs no notes. About %1 min.</source>
        <translation>メモなしで解けます。約%1分。</translation>
    </message>
    <message>
        <source>Needs notes and pairs. About %1 min.</source>
        <translation>メモと二国同盟が必要です。約%1分。</translation>
    </message>
    <message>
        <source>Needs patterns or chains. About %1 min.</source>
        <translation>パターンやチェーンが必要です。約%1分。</translation>
    </message>
    <message>
        <source>Digits rise along each thermometer.</source>
        <translation>サーモに沿って数字が大きくなります。</translation>
    </message>
    <message>
        <source>An arrow’s digits add up to its circle.</source>
        <translation>アロー上の数字を足すと、丸の数字になります。</translation>
    </message>
    <message>
        <source>White dots mean one apart, black ones double.</source>
        <translation>白ドットは差が1、黒ドットは2倍です。</translation>
    </message>
</context>
<context>
    <name>ninegrid::Language</name>
    <message>
        <source>English</source>
        <extracomment>The name of this file&apos;s language, in that language.</extracomment>
        <translation>日本語</translation>
    </message>
</context>
<context>
    <name>ninegrid::LeaguePage</name>
    <message>
        <source>League</source>
        <extracomment>The people who have raced at this computer&apos;s tables, with their wins and cups.</extracomment>
        <translation>リーグ</translation>
    </message>
    <message>
        <source>Your tables know these people by name. They keep their colour, and “Even it out” goes by how quick they have been.</source>
        <translation>あなたのテーブルは、この人たちを名前で覚えています。色は毎回同じで、「自動調整」はこれまでの速さをもとにします。</translation>
    </message>
    <message>
        <source>Forget</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>Forget %1</source>
        <extracomment>%1 is a player&apos;s name.</extracomment>
        <translation>%1を削除</translation>
    </message>
    <message numerus="yes">
        <source>%n race(s)</source>
        <translation>
            <numerusform>%n戦</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n win(s)</source>
        <translation>
            <numerusform>%n勝</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n cup(s)</source>
        <translation>
            <numerusform>カップ%n個</numerusform>
        </translation>
    </message>
    <message>
        <source>Forget %1 for good, with their wins, cups and pace?</source>
        <extracomment>%1 is a player&apos;s name.</extracomment>
        <translation>%1を、勝利数、カップ、ペースの記録ごと完全に削除しますか？</translation>
    </message>
    <message>
        <source>Yes, forget</source>
        <translation>削除する</translation>
    </message>
    <message>
        <source>Nobody has raced at your tables yet. Whoever does is listed here, with their wins and cups. The league of a friend’s table is on their computer.</source>
        <translation>あなたのテーブルでレースをした人はまだいません。レースをすると、勝利数とカップの数がここに載ります。友だちのテーブルのリーグは、その人のコンピューターにあります。</translation>
    </message>
</context>
<context>
    <name>ninegrid::LessonText</name>
    <message>
        <source>When a row, a column or a box has only one empty cell, that cell takes the one digit that is still missing there.</source>
        <translation>行・列・ブロックに空きマスが1つしかないとき、そのマスには、まだ足りない最後の数字が入ります。</translation>
    </message>
    <message>
        <source>Look for a row, column or box that is almost full. Count from 1 to 9 along it, and the digit that you cannot find is the answer. Look again after each digit that you write, because it may leave another one almost full.</source>
        <translation>ほとんど埋まっている行・列・ブロックを探しましょう。1から9まで数えて、見つからない数字が答えです。数字を入れると別の場所があと1マスになることもあるので、そのたびに見直しましょう。</translation>
    </message>
    <message>
        <source>Choose one digit, and ask where it can go in one box. Often all the empty cells but one are blocked, because that digit is already in their row or column. Then it goes in the cell that is left. On the board, the lines show what blocks each crossed-out cell.</source>
        <translation>数字を1つ選び、あるブロックのどこに入るかを考えます。同じ行や列にもうその数字があって、空きマスが1つを除いてすべてふさがれていることがよくあります。そのときは、残ったマスに入ります。盤面の線は、消されたマスをどの数字がふさいでいるかを示しています。</translation>
    </message>
    <message>
        <source>The box must hold the digit somewhere, and a digit cannot stand twice in a row or column. So when only one cell is not blocked, the digit must be there, even if other digits would seem to fit that cell too. That is why it is called hidden. It works for a row or a column just as for a box.</source>
        <translation>その数字はブロックのどこかに必ず入り、同じ行や列に2回は入れません。ですから、ふさがれていないマスが1つだけなら、ほかの数字も入りそうに見えても、そこに決まります。「隠れた」と呼ぶのはそのためです。行や列でも、ブロックと同じように使えます。</translation>
    </message>
    <message>
        <source>Start with a digit that is on the board many times. Follow the rows and columns of those digits with your eye into a box that lacks it, and see which empty cells they miss. When the boxes give nothing, try rows and columns that have few empty cells.</source>
        <translation>盤面にたくさんある数字から始めましょう。その数字のある行と列を、まだその数字がないブロックまで目でたどり、どの空きマスが残るかを見ます。ブロックで見つからなければ、空きマスの少ない行や列を試しましょう。</translation>
    </message>
    <message>
        <source>A digit cannot stand twice in a row, column or box, so none of those eight can go in the cell. The cell must hold something, and only one digit is left. It is called naked because nothing else fits there to hide it.</source>
        <translation>同じ行・列・ブロックに同じ数字は入れないので、その8つはどれもこのマスに入りません。マスには必ず何かが入り、残る数字は1つだけです。ほかに入る数字がなく、隠すものがないので「裸の」と呼びます。</translation>
    </message>
    <message>
        <source>Look at cells where a well-filled row crosses a well-filled column or box. Count from 1 to 9, and pass over each digit that you find in any of the three. If you are left with two digits, move on to another cell.</source>
        <translation>よく埋まった行と、よく埋まった列やブロックが交わるマスに注目しましょう。1から9まで数え、その3つのどこかにある数字は飛ばします。数字が2つ残ったら、別のマスに移りましょう。</translation>
    </message>
    <message>
        <source>Sometimes a digit has two or three possible cells in a box, and they all lie in the same row. They point along that row: you can cross the digit out in the rest of the row, outside the box. It works for a column too.</source>
        <translation>あるブロックで数字の入るマスが2つか3つあり、すべて同じ行に並んでいることがあります。これらのマスはその行を指し示しています。その行のうちブロックの外のマスから、その数字を消せます。列でも同じです。</translation>
    </message>
    <message>
        <source>The box must hold the digit. You do not yet know in which of those cells, but whichever it is, it will be in that row. A row holds each digit only once, so no other cell of the row can have it.</source>
        <translation>ブロックには必ずその数字が入ります。どのマスかはまだ分かりませんが、どれであってもその行の中です。1つの行に同じ数字は1回しか入らないので、その行のほかのマスには入りません。</translation>
    </message>
    <message>
        <source>Take one box and one digit at a time, and find that digit among the box’s notes. If all its places line up, follow the line out of the box and look for the same digit in the notes there.</source>
        <translation>ブロックと数字を1つずつ選び、ブロックのメモからその数字を探します。入る場所が一直線に並んでいたら、その線をブロックの外へたどり、同じ数字のメモを探しましょう。</translation>
    </message>
    <message>
        <source>Sometimes a digit has two or three possible cells in a row, and they all lie in the same box. The row claims the digit: you can cross it out in the rest of that box. It works for a column too.</source>
        <translation>ある行で数字の入るマスが2つか3つあり、すべて同じブロックにあることがあります。その数字はこの行のものになるので、ブロックのほかのマスから消せます。列でも同じです。</translation>
    </message>
    <message>
        <source>The row must hold the digit, and it can only do so inside that box. A box holds each digit only once, so the box’s cells in other rows cannot have it. This is Pointing the other way round: there you start from a box and clear a row, and here you start from a row and clear a box.</source>
        <translation>行には必ずその数字が入り、入れるのはそのブロックの中だけです。1つのブロックに同じ数字は1回しか入らないので、ブロック内のほかの行のマスには入りません。これはポインティングの逆です。ポインティングはブロックを見て行から消し、こちらは行を見てブロックから消します。</translation>
    </message>
    <message>
        <source>Take one row or column and one digit at a time, and find that digit among its notes. If all its places are in one box, look for the same digit in the other cells of that box.</source>
        <translation>行か列と、数字を1つずつ選び、メモからその数字を探します。入る場所がすべて1つのブロックにあれば、そのブロックのほかのマスに同じ数字がないか見てみましょう。</translation>
    </message>
    <message>
        <source>Two cells in the same row, column or box each have just two candidates, and they are the same two. Then you can cross both digits out in all the other cells of that row, column or box.</source>
        <translation>同じ行・列・ブロックにある2つのマスの候補が、どちらも同じ2つの数字だけだとします。このとき、その行・列・ブロックのほかのすべてのマスから、この2つの数字を消せます。</translation>
    </message>
    <message>
        <source>Look for cells with exactly two notes. For each, glance along its row, its column and its box for a twin with the same two.</source>
        <translation>メモがちょうど2つのマスを探しましょう。見つけたら、その行・列・ブロックに、同じ2つのメモを持つマスがないか見渡します。</translation>
    </message>
    <message>
        <source>In one row, column or box, two digits can go only in the same two cells. Then you can cross out all the other candidates in those two cells.</source>
        <translation>ある行・列・ブロックで、2つの数字が同じ2マスにしか入らないとします。このとき、その2マスからほかの候補をすべて消せます。</translation>
    </message>
    <message>
        <source>Both digits must go somewhere, and those two cells are all that they have. So one takes one cell and one takes the other, which leaves no room for a third digit. The pair is called hidden because other notes stand around it.</source>
        <translation>どちらの数字も必ずどこかに入りますが、入れるのはその2マスだけです。それぞれが1マスずつ使うので、3つ目の数字が入る余地はありません。ほかのメモに紛れているので「隠れ」と呼びます。</translation>
    </message>
    <message>
        <source>In a row, column or box, count the places of each missing digit. Remember the digits that have just two places. If two of them have the same two, you have found a pair.</source>
        <translation>行・列・ブロックの中で、足りない数字ごとに入る場所を数えます。場所が2つだけの数字を覚えておきましょう。そのうち2つの数字で場所が同じなら、それが二国同盟です。</translation>
    </message>
    <message>
        <source>The three cells need three different digits, and they have only those three to choose from. So they use up all of them, in some order, and leave none for another cell there.</source>
        <translation>3つのマスには別々の数字が3つ必要で、選べるのはその3つだけです。順番はどうであれ3つとも使い切るので、ほかのマスの分は残りません。</translation>
    </message>
    <message>
        <source>Look at cells with two or three notes. Take two that have only three digits between them, and search the same row, column or box for a third cell that adds no new digit.</source>
        <translation>メモが2つか3つのマスに注目しましょう。合わせて3種類の数字しかない2マスを選び、同じ行・列・ブロックで、それ以外の数字を含まない3つ目のマスを探します。</translation>
    </message>
    <message>
        <source>All three digits must go somewhere, and those three cells are all that they have. So they fill them, and leave no room for a fourth digit.</source>
        <translation>3つの数字はどれも必ずどこかに入りますが、入れるのはその3マスだけです。3マスはそれで埋まるので、4つ目の数字が入る余地はありません。</translation>
    </message>
    <message>
        <source>In a row, column or box with many empty cells, list the digits that have only two or three places. Then see whether three of them keep to the same three cells.</source>
        <translation>空きマスの多い行・列・ブロックで、入る場所が2つか3つだけの数字を挙げてみましょう。そのうち3つの数字が、同じ3マスに収まっていないか調べます。</translation>
    </message>
    <message>
        <source>In two different rows, a digit has only two possible cells, and they are in the same two columns. The four cells form the corners of a rectangle. Then you can cross the digit out in the rest of those two columns. It also works with rows and columns swapped.</source>
        <translation>2つの行で、ある数字の入るマスが2つずつしかなく、それが同じ2つの列にあるとします。4つのマスは長方形の角になります。このとき、その2列のほかのマスからその数字を消せます。行と列を入れ替えても使えます。</translation>
    </message>
    <message>
        <source>A Swordfish is an X-Wing with three rows. In each of them, a digit can go only in the same three columns, though it need not fit in all three. Then you can cross the digit out in the rest of those columns. It also works with rows and columns swapped.</source>
        <translation>ソードフィッシュは、X-Wingを3行に広げたものです。どの行でも、ある数字が同じ3つの列にしか入りません（3列すべてに入れなくてもかまいません）。このとき、それらの列のほかのマスからその数字を消せます。行と列を入れ替えても使えます。</translation>
    </message>
    <message>
        <source>Each of the three rows needs the digit, and no two can have it in the same column. So between them they put it into all three columns, and no other cell of those columns can have it.</source>
        <translation>3つの行はどれもその数字が必要で、同じ列に重ねて入れることはできません。ですから3行で3列すべてを使うことになり、それらの列のほかのマスには入りません。</translation>
    </message>
    <message>
        <source>Look at one digit at a time, and find the rows in which it has two or three places. See whether three such rows use only three columns between them. Then try the columns.</source>
        <translation>数字を1つずつ見て、入る場所が2つか3つの行を探します。そのような3つの行が、合わせて3列しか使っていないか調べましょう。次に列でも試します。</translation>
    </message>
    <message>
        <source>Several cells have the same two candidates, and form a chain in which each sees the next: the two share a row, column or box. If the chain has four, six or eight cells, you can cross both digits out in any cell that sees both of its ends.</source>
        <translation>同じ2つの候補を持つマスがいくつかあり、それぞれ次のマスが「見える」、つまり同じ行・列・ブロックにある形でチェーンになっています。チェーンが4、6、8マスなら、両端が見えるマスから2つの数字をどちらも消せます。</translation>
    </message>
    <message>
        <source>Neighbours in the chain must differ, so the two digits take turns along it. After an even number of cells, the last has the digit that the first does not. So the ends hold both digits between them, just as a naked pair does.</source>
        <translation>チェーンで隣り合うマスは別の数字なので、2つの数字が交互に入ります。マスの数が偶数なら、最後のマスは最初のマスと違う数字です。つまり二国同盟と同じように、両端で2つの数字を両方使います。</translation>
    </message>
    <message>
        <source>Look for four or more cells with the same two notes. Walk from one to the next, saying “this, that, this, that”, and look where a “this” and a “that” both see the same cell.</source>
        <translation>同じ2つのメモを持つマスを4つ以上探しましょう。「表、裏、表、裏」と言いながら順にたどり、「表」と「裏」の両方から見えるマスを探します。</translation>
    </message>
    <message>
        <source>In two rows, a digit has only two possible cells each. One cell of each row lies in the same column: they are the base. The other two are the tips. You can cross the digit out in any cell that sees both tips, that is, shares a row, column or box with each. It also works with rows and columns swapped.</source>
        <translation>2つの行で、ある数字の入るマスが2つずつしかありません。各行の1マスは同じ列にあり、これが土台です。残りの2マスが先端です。両方の先端が見えるマス、つまりどちらとも行・列・ブロックのいずれかが同じマスから、その数字を消せます。行と列を入れ替えても使えます。</translation>
    </message>
    <message>
        <source>The two cells of the base share a column, so at most one of them has the digit. A row that does not have it at the base must have it at the tip. So at least one tip has the digit, and a cell that sees both cannot.</source>
        <translation>土台の2マスは同じ列にあるので、その数字が入るのは多くても片方です。土台に入らない行では、必ず先端に入ります。ですから少なくとも一方の先端にその数字が入り、両方が見えるマスには入りません。</translation>
    </message>
    <message>
        <source>Search as for an X-Wing. When two rows line up at one end but not at the other, look at the cells in the boxes of the two tips.</source>
        <translation>X-Wingと同じように探します。2つの行の片側だけがそろい、もう片側がずれていたら、2つの先端があるブロックのマスを見てみましょう。</translation>
    </message>
    <message>
        <source>A digit has only two possible cells in a row, and only two in a column. These are the kite’s strings, and one end of each lies in the same box. You can cross the digit out in the cell that is in line with both of the far ends.</source>
        <translation>ある数字の入るマスが、1つの行に2つだけ、1つの列にも2つだけあります。これがカイト（たこ）の2本の糸で、それぞれの片端は同じブロックにあります。遠いほうの2つの端から縦横にたどって交わるマスから、その数字を消せます。</translation>
    </message>
    <message>
        <source>The two ends in the box cannot both have the digit. A string that does not have it at that end must have it at its far end. So at least one far end has the digit, and the cell in line with both cannot.</source>
        <translation>ブロック内の2つの端の両方に、その数字が入ることはありません。こちらの端に入らない糸では、必ず遠いほうの端に入ります。ですから遠い端の少なくとも一方にその数字が入り、両方からたどって交わるマスには入りません。</translation>
    </message>
    <message>
        <source>For one digit, find a row and a column that each have exactly two places for it. If they each have one in the same box, follow the far ends to where their row and column cross.</source>
        <translation>1つの数字について、入る場所がちょうど2つの行と列を探します。それぞれの1つが同じブロックにあれば、遠いほうの端から、行と列が交わるところまでたどりましょう。</translation>
    </message>
    <message>
        <source>Look only at cells with two notes. Try each as the pivot: does it see one cell with its first digit and one with its second, which both have the same other digit?</source>
        <translation>メモが2つのマスだけを見て、1つずつ軸として試しましょう。1つ目の数字を持つマスと2つ目の数字を持つマスが見えていて、その2マスのもう1つの数字が同じになっていませんか？</translation>
    </message>
    <message>
        <source>In one box, all the places of a digit lie in one row and one column, like a cross or an L. Outside the box, another row has only two places for the digit, and one of them is in that column. You can cross the digit out where the column of its other place meets the box’s row. It also works with rows and columns swapped.</source>
        <translation>あるブロックで、数字の入る場所がすべて1つの行と1つの列に、十字やL字の形で並んでいます。ブロックの外の別の行では、その数字の入る場所が2つだけで、片方は先ほどの列にあります。もう片方の場所の列と、ブロックの行が交わるマスから、その数字を消せます。行と列を入れ替えても使えます。</translation>
    </message>
    <message>
        <source>The outside row has the digit in one of its two places. If it is the far one, the cell in question is in the same column. If it is the one in line with the box, it blocks the box’s column, so the box must have the digit in its row, and the cell is in that row. Either way the cell cannot have it.</source>
        <translation>外の行では、2つの場所のどちらかにその数字が入ります。遠いほうに入るなら、注目しているマスはそれと同じ列です。ブロックと並ぶほうに入るなら、ブロックの列がふさがれるので、数字はブロックの行に入ります。注目しているマスはその行にあります。どちらにしても、このマスには入りません。</translation>
    </message>
    <message>
        <source>For one digit, look for a box in which four cells that form a rectangle lack it: the empty rectangle. Follow the arms of what is left, and look for a row or column with just two places that ends on one of them.</source>
        <translation>1つの数字について、長方形に並ぶ4マスにその候補がないブロックを探します。これが「空の長方形」です。残った部分の腕をたどり、入る場所が2つだけで、その片方が腕の先にある行か列を探しましょう。</translation>
    </message>
    <message>
        <source>This is almost an X-Wing, but one of its rows has one or two extra places for the digit, in the same box as a corner. They are called the fin. You can still cross the digit out in the X-Wing’s columns, but only inside the box of the fin.</source>
        <translation>X-Wingに近い形ですが、片方の行には、角と同じブロックに余分な場所が1つか2つあります。これをフィンと呼びます。この場合もX-Wingの列からその数字を消せますが、消せるのはフィンのあるブロックの中だけです。</translation>
    </message>
    <message>
        <source>If the fin does not have the digit, what is left is a plain X-Wing, which clears its columns. If the fin has it, no other cell of that box can. A cell that is in one of the columns and in that box loses the digit in both cases.</source>
        <translation>フィンにその数字が入らなければ、残りは普通のX-Wingなので、その列から消せます。フィンに入れば、そのブロックのほかのマスには入りません。それらの列にあり、しかもそのブロックにあるマスには、どちらの場合も入りません。</translation>
    </message>
    <message>
        <source>Whenever an X-Wing is spoilt by an extra place, check whether that place shares a box with a corner. The corner itself may even be filled already.</source>
        <translation>余分な場所のせいでX-Wingにならないときは、その場所が角と同じブロックにないか確かめましょう。その角自体は、もう埋まっていてもかまいません。</translation>
    </message>
    <message>
        <source>Find two cells with the same two notes that do not see each other. If a cell that sees both has one of those digits, look for two places of the other digit that join them.</source>
        <translation>同じ2つのメモを持ち、互いに見えない2マスを探します。両方が見えるマスに片方の数字があれば、もう片方の数字について、2マスをつなぐ2つの場所を探しましょう。</translation>
    </message>
    <message>
        <source>Four empty cells form a rectangle that lies in just two boxes. Three of its corners have only the same two candidates. Then you can cross both of these digits out in the fourth corner.</source>
        <translation>4つの空きマスが、2つのブロックだけにまたがる長方形を作っています。3つの角の候補は、同じ2つの数字だけです。このとき、4つ目の角からその2つの数字をどちらも消せます。</translation>
    </message>
    <message>
        <source>If all four corners ended up with those two digits, you could swap them round, and every row, column and box would still be right. The puzzle would have two solutions. But it has only one, so the fourth corner must hold something else.</source>
        <translation>4つの角がすべてその2つの数字になると、入れ替えてもどの行・列・ブロックも正しいままで、解が2つになってしまいます。解は1つだけなので、4つ目の角には別の数字が入ります。</translation>
    </message>
    <message>
        <source>Look for three cells with the same two notes that make an L. Check that the rectangle lies in two boxes and not in four, and then look at the fourth corner.</source>
        <translation>同じ2つのメモを持ち、L字に並ぶ3マスを探します。長方形が4つではなく2つのブロックに収まることを確かめてから、4つ目の角を見ましょう。</translation>
    </message>
    <message>
        <source>Four empty cells form a rectangle in two boxes. Two neighbouring corners have only the same two candidates. The other two have those and one extra digit, the same in both. You can cross that digit out in any cell that shares a row, column or box with both of them.</source>
        <translation>4つの空きマスが、2つのブロックにまたがる長方形を作っています。隣り合う2つの角の候補は、同じ2つの数字（ペア）だけです。残りの2つの角には、それに加えて同じ余分な数字が1つあります。その2つの角のどちらとも行・列・ブロックのいずれかが同じマスから、余分な数字を消せます。</translation>
    </message>
    <message>
        <source>If the four corners held only the pair, its digits could swap places, and the puzzle would have two solutions. It has only one, so one of those two corners must hold the extra digit.</source>
        <translation>4つの角にペアの数字しか入らないとすると、入れ替えられるので解が2つになってしまいます。解は1つだけなので、その2つの角のどちらかに余分な数字が入ります。</translation>
    </message>
    <message>
        <source>Start from two cells with the same two notes in one row or column. Look across for two cells that complete a rectangle and have the same three notes.</source>
        <translation>同じ行か列にあり、同じ2つのメモを持つ2マスから始めます。その向かい側で、長方形を完成させ、同じ3つのメモを持つ2マスを探しましょう。</translation>
    </message>
    <message>
        <source>Four empty cells form a rectangle in two boxes, and two neighbouring corners have only the same two candidates. In a row, column or box that the other two corners share, one digit of that pair fits nowhere else. Then you can cross the pair’s other digit out in both of them.</source>
        <translation>4つの空きマスが、2つのブロックにまたがる長方形を作っています。隣り合う2つの角の候補は、同じ2つの数字（ペア）だけです。残りの2つの角が共有する行・列・ブロックでは、ペアの片方の数字がほかのどこにも入りません。このとき、その2つの角からペアのもう片方の数字を消せます。</translation>
    </message>
    <message>
        <source>One of those two corners must hold the first digit. If the other held the second, all four corners would have only the pair. Its digits could then swap places, and the puzzle would have two solutions. It has only one.</source>
        <translation>その2つの角のどちらかには、必ず1つ目の数字が入ります。もう一方に2つ目の数字が入ると、4つの角がペアの数字だけになります。すると入れ替えられるので、解が2つになってしまいます。しかし、解は1つだけです。</translation>
    </message>
    <message>
        <source>Start from two cells with the same two notes in one row or column, and find the two that complete the rectangle. Then count the places of each digit of the pair in their row, column or box.</source>
        <translation>同じ行か列にあり、同じ2つのメモを持つ2マスから始めて、長方形を完成させる2マスを見つけます。次に、その2マスの行・列・ブロックで、ペアの各数字が入る場所を数えましょう。</translation>
    </message>
    <message>
        <source>Four empty cells form a rectangle in two boxes. Two neighbouring corners have only the same two candidates, and the other two have some extra digits. Treat those two as a single cell that has just the extra digits. If it makes a naked pair or triple with other cells, you can cross out what that rules out.</source>
        <translation>4つの空きマスが、2つのブロックにまたがる長方形を作っています。隣り合う2つの角の候補は、同じ2つの数字（ペア）だけです。残りの2つの角には余分な数字があります。この2つを、余分な数字だけを持つ1つのマスと考えましょう。それがほかのマスと二国同盟や三国同盟を作れば、その同盟で除外される候補を消せます。</translation>
    </message>
    <message>
        <source>If the four corners held only the pair, its digits could swap places, and the puzzle would have two solutions. So one of the two corners must hold an extra digit. It does not matter which corner, because both lie in the same row, column or box as the other cells.</source>
        <translation>4つの角にペアの数字しか入らないとすると、入れ替えられるので解が2つになってしまいます。ですから、2つの角のどちらかに余分な数字が入ります。どちらの角もほかのマスと同じ行・列・ブロックにあるので、どちらに入ってもかまいません。</translation>
    </message>
    <message>
        <source>When a rectangle has two or three different extra digits, look along the row, column or box of those corners for cells that have only these digits.</source>
        <translation>長方形に余分な数字が2、3種類あるときは、その角の行・列・ブロックで、それらの数字だけを持つマスを探しましょう。</translation>
    </message>
    <message>
        <source>Four empty cells form a rectangle in two boxes, and one corner has only two candidates. In the row and in the column of the opposite corner, one of these digits fits only in the rectangle. Then you can cross the other digit out in that opposite corner.</source>
        <translation>4つの空きマスが2つのブロックにまたがる長方形を作り、1つの角の候補は2つだけです。その対角の行でも列でも、片方の数字は長方形の中にしか入りません。このとき、対角のマスからもう片方の数字を消せます。</translation>
    </message>
    <message>
        <source>If the opposite corner held the other digit, the first would have to go in both corners beside it, and that would settle the last corner too. All four would hold only the pair. Its digits could then swap places, and the puzzle would have two solutions.</source>
        <translation>対角のマスにもう片方の数字が入ると、初めの数字はその両隣の角に入るしかなく、最後の角も決まります。4つの角がペアの数字だけになり、入れ替えられるので、解が2つになってしまいます。</translation>
    </message>
    <message>
        <source>Start from a cell with two notes, and find a rectangle whose corners all have both among theirs. Then count the places of each digit in the row and the column of the opposite corner.</source>
        <translation>メモが2つのマスから始めて、どの角のメモにもその2つが含まれる長方形を探します。次に、対角の行と列で、各数字の入る場所を数えましょう。</translation>
    </message>
    <message>
        <source>Where a digit has only two places in a row, column or box, give them different colours. Go on from each coloured cell in the same way. You can cross the digit out in any cell that sees both colours, that is, shares a row, column or box with each. And if two cells of one colour see each other, you can cross it out in all cells of that colour.</source>
        <translation>行・列・ブロックで数字の入る場所が2つだけなら、その2つに別々の色を付けます。色を付けたマスから、同じように続けましょう。両方の色が見えるマス、つまりどちらの色とも行・列・ブロックのいずれかが同じマスから、その数字を消せます。また、同じ色の2マスが互いに見えるなら、その色のすべてのマスから消せます。</translation>
    </message>
    <message>
        <source>Of two such places exactly one has the digit. So the digit is in all the cells of one colour and in none of the other. A cell that sees both colours sees the digit either way. A colour that would put it twice in a row, column or box must be the false one.</source>
        <translation>そのような2つの場所では、必ず片方だけに数字が入ります。つまり、一方の色のマスにはすべて入り、もう一方の色にはまったく入りません。両方の色が見えるマスからは、どちらにしてもその数字が見えます。同じ行・列・ブロックに2回入ってしまう色は、偽だと分かります。</translation>
    </message>
    <message>
        <source>Choose a digit that has exactly two places in many rows, columns and boxes. In a game, mark the cells with two colours, and then look at the places that are left uncoloured.</source>
        <translation>入る場所がちょうど2つの行・列・ブロックが多い数字を選びましょう。ゲームではマスを2色で塗り分けてから、色の付かなかった場所を見ます。</translation>
    </message>
    <message>
        <source>Start from a cell with two notes. In a row, column or box nearby, look for three cells that have those two digits and only two more.</source>
        <translation>メモが2つのマスから始めます。近くの行・列・ブロックで、その2つの数字と、あと2つの数字だけを持つ3マスを探しましょう。</translation>
    </message>
    <message>
        <source>Four cells in the same row, column or box have only four different candidates between them. Then you can cross those four digits out in all the other cells there. A cell need not have all four.</source>
        <translation>同じ行・列・ブロックにある4マスの候補が、合わせて4種類だけだとします。このとき、そこにあるほかのすべてのマスから、この4つの数字を消せます。各マスに4つすべてがそろっていなくてもかまいません。</translation>
    </message>
    <message>
        <source>The four cells need four different digits, and they have only those four to choose from. So they use up all of them, and leave none for another cell there.</source>
        <translation>4つのマスには別々の数字が4つ必要で、選べるのはその4つだけです。4つとも使い切るので、ほかのマスの分は残りません。</translation>
    </message>
    <message>
        <source>Try rows, columns and boxes with eight or nine empty cells. Gather the cells with the fewest notes, and count how many different digits they have.</source>
        <translation>空きマスが8つか9つある行・列・ブロックで試しましょう。メモの少ないマスを集めて、数字が何種類あるかを数えます。</translation>
    </message>
    <message>
        <source>A Jellyfish is an X-Wing with four rows. In each of them, a digit can go only in the same four columns, though it need not fit in all four. Then you can cross the digit out in the rest of those columns. It also works with rows and columns swapped.</source>
        <translation>ジェリーフィッシュは、X-Wingを4行に広げたものです。どの行でも、ある数字が同じ4つの列にしか入りません（4列すべてに入れなくてもかまいません）。このとき、それらの列のほかのマスからその数字を消せます。行と列を入れ替えても使えます。</translation>
    </message>
    <message>
        <source>Each of the four rows needs the digit, and no two can have it in the same column. So between them they put it into all four columns, and no other cell of those columns can have it.</source>
        <translation>4つの行はどれもその数字が必要で、同じ列に重ねて入れることはできません。ですから4行で4列すべてを使うことになり、それらの列のほかのマスには入りません。</translation>
    </message>
    <message>
        <source>Choose a digit that is hardly on the board yet. Find the rows in which it has two to four places, and see whether four of them use only four columns between them.</source>
        <translation>盤面にまだほとんどない数字を選びましょう。入る場所が2～4か所の行を探し、そのうち4行が合わせて4列しか使っていないか調べます。</translation>
    </message>
    <message>
        <source>In one row, column or box, four digits can go only in the same four cells. Then you can cross out all the other candidates in those four cells.</source>
        <translation>ある行・列・ブロックで、4つの数字が同じ4マスにしか入らないとします。このとき、その4マスからほかの候補をすべて消せます。</translation>
    </message>
    <message>
        <source>All four digits must go somewhere, and those four cells are all that they have. So they fill them, and leave no room for a fifth digit.</source>
        <translation>4つの数字はどれも必ずどこかに入りますが、入れるのはその4マスだけです。4マスはそれで埋まるので、5つ目の数字が入る余地はありません。</translation>
    </message>
    <message>
        <source>It is rare, and worth a look only in a row, column or box that is nearly empty. List the digits that have at most four places there, and see whether four of them keep to the same four cells.</source>
        <translation>めったに現れないので、探すのはほとんど空の行・列・ブロックだけで十分です。入る場所が4つ以下の数字を挙げ、そのうち4つが同じ4マスに収まっていないか調べましょう。</translation>
    </message>
    <message>
        <source>This is almost a Swordfish: in three rows, a digit fits only in three columns, but for some extra places that all lie in one box. They are called the fin. You can still cross the digit out in the rest of those columns, but only inside the box of the fin.</source>
        <translation>ソードフィッシュに近い形です。3つの行で、ある数字が3つの列にしか入りませんが、1つのブロックにだけ余分な場所があります。これをフィンと呼びます。この場合もそれらの列のほかのマスから数字を消せますが、消せるのはフィンのあるブロックの中だけです。</translation>
    </message>
    <message>
        <source>If the fin does not have the digit, what is left is a plain Swordfish, which clears its columns. If the fin has it, no other cell of that box can. A cell that is in one of the columns and in that box loses the digit in both cases.</source>
        <translation>フィンにその数字が入らなければ、残りは普通のソードフィッシュなので、その列から消せます。フィンに入れば、そのブロックのほかのマスには入りません。それらの列にあり、しかもそのブロックにあるマスには、どちらの場合も入りません。</translation>
    </message>
    <message>
        <source>Whenever a Swordfish is spoilt by one or two extra places, check whether they lie in one box through which one of its columns runs.</source>
        <translation>1つか2つの余分な場所のせいでソードフィッシュにならないときは、それらが、その列のどれかが通る1つのブロックに収まっていないか確かめましょう。</translation>
    </message>
    <message>
        <source>Near the end of a puzzle, every empty cell may have two candidates, except for one cell with three. One of those three digits appears three times among the notes of that cell’s row, column and box. That digit is right, so you can cross out the other two.</source>
        <translation>終盤になると、候補が3つのマスが1つだけで、ほかの空きマスはすべて候補が2つ、ということがあります。その3つの数字のうち1つは、そのマスの行・列・ブロックのメモに3回ずつ現れます。その数字が正解なので、ほかの2つを消せます。</translation>
    </message>
    <message>
        <source>Without that digit, every cell would have two candidates, and every missing digit two places in each row, column and box. Solvers call this a “bivalue universal grave”, or BUG. Any way to fill it gives a second, in which each cell takes its other candidate. The puzzle has only one solution, so the extra digit must be true.</source>
        <translation>その数字がないと、どのマスも候補が2つになり、どの行・列・ブロックでも残りの数字の入る場所が2つずつになります。この形を「Bivalue Universal Grave」、略してBUGと呼びます。埋め方が1つあれば、各マスにもう一方の候補を入れた別の埋め方もできてしまいます。解は1つだけなので、余分な数字が正解です。</translation>
    </message>
    <message>
        <source>When nearly all the cells have two notes, check whether exactly one has three. Then count how often each of its digits is noted in its row.</source>
        <translation>ほとんどのマスでメモが2つになったら、3つあるマスが1つだけかどうか確かめましょう。次に、そのマスの各数字が、同じ行のメモに何回現れるかを数えます。</translation>
    </message>
    <message>
        <source>This is almost a Jellyfish: in four rows, a digit fits only in four columns, but for some extra places that all lie in one box. They are called the fin. You can still cross the digit out in the rest of those columns, but only inside the box of the fin.</source>
        <translation>ジェリーフィッシュに近い形です。4つの行で、ある数字が4つの列にしか入りませんが、1つのブロックにだけ余分な場所があります。これをフィンと呼びます。この場合もそれらの列のほかのマスから数字を消せますが、消せるのはフィンのあるブロックの中だけです。</translation>
    </message>
    <message>
        <source>If the fin does not have the digit, what is left is a plain Jellyfish, which clears its columns. If the fin has it, no other cell of that box can. A cell that is in one of the columns and in that box loses the digit in both cases.</source>
        <translation>フィンにその数字が入らなければ、残りは普通のジェリーフィッシュなので、その列から消せます。フィンに入れば、そのブロックのほかのマスには入りません。それらの列にあり、しかもそのブロックにあるマスには、どちらの場合も入りません。</translation>
    </message>
    <message>
        <source>Whenever a Jellyfish is spoilt by one or two extra places, check whether they lie in one box through which one of its columns runs.</source>
        <translation>1つか2つの余分な場所のせいでジェリーフィッシュにならないときは、それらが、その列のどれかが通る1つのブロックに収まっていないか確かめましょう。</translation>
    </message>
    <message>
        <source>Look where a row or column crosses a box for cells with at least two more digits than cells. Then look along the line, and in the box, for cells with two notes that split those digits between them.</source>
        <translation>行か列がブロックと交わるところで、数字の種類がマスの数より2つ以上多いマスの組を探します。次に、その行や列とブロックの中で、それらの数字を分け合う、メモが2つのマスを探しましょう。</translation>
    </message>
    <message>
        <source>An X-Chain follows one digit across the board. A solid arrow joins the only two places in a row, column or box: if the digit is not here, it is there. A dashed arrow joins two cells that share a row, column or box: if it is here, it is not there. They take turns, and the first and last are solid. You can cross the digit out in any cell that shares a row, column or box with each end.</source>
        <translation>Xチェーンは、1つの数字を盤面の上でたどります。実線の矢印は、行・列・ブロックに2つしかない場所を結び、「ここでなければ、あちら」を表します。破線の矢印は、同じ行・列・ブロックの2マスを結び、「ここなら、あちらではない」を表します。2種類は交互に並び、最初と最後は実線です。両端のどちらとも行・列・ブロックのいずれかが同じマスから、その数字を消せます。</translation>
    </message>
    <message>
        <source>Suppose the first cell does not have the digit. Then the second has it, so the third does not, so the fourth does, and so on to the last. So at least one of the two ends has the digit.</source>
        <translation>最初のマスにその数字が入らないとしましょう。すると2つ目には入り、3つ目には入らず、4つ目には入り、と最後まで続きます。ですから、両端の少なくとも一方にその数字が入ります。</translation>
    </message>
    <message>
        <source>For one digit, mark each row, column and box in which it has exactly two places. Then join these pairs end to end. A Skyscraper and a Kite are the shortest such chains.</source>
        <translation>1つの数字について、入る場所がちょうど2つの行・列・ブロックに印を付けます。次に、そのペアの端と端をつなぎましょう。スカイスクレイパーとカイトは、このチェーンのいちばん短い形です。</translation>
    </message>
    <message>
        <source>An XY-Chain runs through cells with two candidates each. Each sees the next, sharing a row, column or box with it, and has a digit in common with it. If the same digit is left over at both ends, you can cross it out in any cell that sees both ends.</source>
        <translation>XYチェーンは、候補が2つのマスをたどります。各マスからは次のマスが見え（同じ行・列・ブロックにあり）、共通の数字が1つあります。両端に同じ数字が余れば、両端が見えるマスからその数字を消せます。</translation>
    </message>
    <message>
        <source>Suppose the first cell is not that digit. Then it takes its other one, which the second cell loses, so that takes its other one, and so on. The last cell ends up with the digit. So at least one of the two ends has it.</source>
        <translation>最初のマスがその数字でないとしましょう。するともう一方の数字が入り、2つ目のマスはそれを使えないので残りの数字になり、と続きます。最後のマスには、初めの数字が入ります。ですから、両端の少なくとも一方がその数字です。</translation>
    </message>
    <message>
        <source>Start at a cell with two notes, and choose one of them to look for. Suppose that the cell is the other, and follow what that forces through cells with two notes until your digit turns up.</source>
        <translation>メモが2つのマスから始めて、探す数字を片方に決めます。そのマスがもう片方の数字だと仮定し、探している数字が現れるまで、メモが2つのマスを順にたどりましょう。</translation>
    </message>
    <message>
        <source>This chain mixes the links of X-Chains and XY-Chains. A solid arrow says “if this is false, that is true”: it joins the only two candidates of a cell, or the only two places of a digit. A dashed arrow says “if this is true, that is false”. They take turns, and the first and last are solid. You can cross out any candidate that would make both ends false.</source>
        <translation>このチェーンは、XチェーンとXYチェーンのリンクを組み合わせます。実線の矢印は「これが偽なら、あれは真」を表し、マスに2つしかない候補か、数字に2つしかない場所を結びます。破線の矢印は「これが真なら、あれは偽」を表します。2種類は交互に並び、最初と最後は実線です。両端をどちらも偽にしてしまう候補は消せます。</translation>
    </message>
    <message>
        <source>Suppose the first candidate is false. Then the second is true, so the third is false, and so on until the last is true. So at least one of the two ends is true, and whatever would prevent both cannot be.</source>
        <translation>最初の候補が偽だとしましょう。すると2つ目は真、3つ目は偽、と続いて、最後は真になります。ですから両端の少なくとも一方は真で、両方を妨げる候補はありえません。</translation>
    </message>
    <message>
        <source>Start from a cell with two notes, or a digit with two places, and suppose that one of them is false. Follow the chain, and at each true candidate ask what it and your starting point would both rule out.</source>
        <translation>メモが2つのマスか、場所が2つの数字から始めて、片方が偽だと仮定します。チェーンをたどり、真になる候補ごとに、その候補と出発点のどちらからも消される候補がないか考えましょう。</translation>
    </message>
    <message>
        <source>This is an alternating chain in which two or three places of a digit count as one, because they lie in one box and in one row or column. Such a group is true if any of its cells has the digit. As before, you can cross out any candidate that would make both ends of the chain false.</source>
        <translation>これは、同じブロックの同じ行か列にある2つか3つの場所を、まとめて1つと数える交互推論チェーンです。このグループは、どれかのマスにその数字が入れば真です。これまでと同じく、チェーンの両端をどちらも偽にしてしまう候補は消せます。</translation>
    </message>
    <message>
        <source>You need not know which cell of a group has the digit. As in Pointing, the rest of its row or column and of its box cannot have it. So the chain goes on just as from a single cell, and at least one of its ends is true.</source>
        <translation>グループのどのマスに入るかは、分からなくてもかまいません。ポインティングと同じように、その行や列とブロックのほかのマスには入りません。ですから1マスのときと同じようにチェーンが続き、両端の少なくとも一方は真になります。</translation>
    </message>
    <message>
        <source>When a chain stops at a row, column or box with three or four places for the digit, see whether they fall into just two groups. If one group is false, the other is true.</source>
        <translation>入る場所が3つか4つある行・列・ブロックでチェーンが止まったら、それらが2つのグループに分かれないか見てみましょう。片方のグループが偽なら、もう片方は真です。</translation>
    </message>
    <message>
        <source>An almost locked set, or ALS, is a group of cells in one row, column or box with one more candidate than cells. Find two such groups that share two digits, called X and Z. If every X in one group shares a row, column or box with every X in the other, you can cross out Z in any cell that does so with all the Zs of both groups.</source>
        <translation>ALS（Almost Locked Set）とは、同じ行・列・ブロックにあり、候補の種類がマスの数より1つ多いマスのグループです。2つの数字XとZを共通に持つグループを2つ探します。一方のグループのどのXも、もう一方のすべてのXと行・列・ブロックのいずれかが同じなら、両グループのすべてのZと同じ関係にあるマスから、Zを消せます。</translation>
    </message>
    <message>
        <source>Only one of the groups can have the X. The other is left with as many digits as cells, so it needs them all, including the Z. So at least one of the groups has the Z.</source>
        <translation>Xが入るのは、片方のグループだけです。もう片方は数字とマスの数が同じになるので、Zを含めてすべて必要になります。ですから、少なくとも一方のグループにZが入ります。</translation>
    </message>
    <message>
        <source>A cell with two notes is the smallest such group, and a good start. Look nearby for two cells with three digits, or three cells with four, that include both of its digits.</source>
        <translation>メモが2つのマスはいちばん小さなグループで、よい出発点です。その近くで、その2つの数字を両方含む、3種類の数字を持つ2マスか、4種類を持つ3マスを探しましょう。</translation>
    </message>
    <message>
        <source>Each step follows for certain from the ones before. So if the end is impossible, the only thing that can be wrong is what you supposed. A chain that reaches no dead end proves nothing, unless it fills the whole grid.</source>
        <translation>どのステップも、それまでのステップから確実に導かれます。ですから最後に矛盾が出たら、間違っているのは初めの仮定だけです。矛盾が出ないチェーンは、盤面がすべて埋まらない限り、何の証明にもなりません。</translation>
    </message>
    <message>
        <source>Start from a cell with two notes whose digits each force several others. In a game, set a bookmark first, so that you can return to it.</source>
        <translation>メモが2つで、どちらの数字を入れてもほかのマスがいくつか決まるマスから始めましょう。ゲームでは、あとで戻れるように、先にしおりを付けておきます。</translation>
    </message>
    <message>
        <source>In a Killer, dashed lines mark out cages. The digits in a cage are all different, and add up to the small number in its corner. When only one cell of a cage is empty, it takes what the others still lack.</source>
        <translation>キラーでは、破線で囲まれた部分をケージと呼びます。ケージの中の数字はすべて異なり、足すと隅の小さな数になります。ケージの空きマスが1つだけなら、合計に足りない分がそこに入ります。</translation>
    </message>
    <message>
        <source>Look for small cages, and look at a cage again whenever you write in it. In a game, selecting a cell shows the ways to make its cage’s sum.</source>
        <translation>小さなケージを探しましょう。数字を入れたら、そのたびにケージを見直します。ゲームでは、マスを選ぶと、そのケージの合計になる組み合わせが表示されます。</translation>
    </message>
    <message>
        <source>Every row, column and box adds up to 45. Add up the cages that lie wholly inside one. If they leave just one cell over, it holds what is missing from 45. If the cages that cover it stick out by just one cell, that cell holds what goes beyond 45.</source>
        <translation>どの行・列・ブロックも、合計は45です。その中にすっかり収まるケージを足してみましょう。1マスだけ余るなら、45に足りない分がそこに入ります。全体を覆うケージが1マスだけはみ出すなら、45を超えた分がそのマスに入ります。</translation>
    </message>
    <message>
        <source>A row, column or box holds each digit from 1 to 9 once, and these add up to 45. The cages tell you the same total in another way, so the difference must be in the one cell that they do not have in common. Two rows, columns or boxes together make 90.</source>
        <translation>行・列・ブロックには1から9が1つずつ入り、合計は45です。ケージは同じ合計を別の形で教えてくれるので、差は、両者で重ならない1マスの分です。行・列・ブロックを2つ合わせると90になります。</translation>
    </message>
    <message>
        <source>Look for a box, or a row or column along the edge, whose cages follow its outline almost exactly. Cells that are filled already are no obstacle: just count their digits in.</source>
        <translation>ケージが輪郭にほぼぴったり沿っているブロックや、端の行・列を探しましょう。もう埋まっているマスがあっても大丈夫です。その数字も一緒に足すだけです。</translation>
    </message>
    <message>
        <source>Start with very small and very large sums, which have the fewest ways: 3, 4, 16 and 17 in two cells, or 6, 7, 23 and 24 in three. Look again when a cell of the cage loses a candidate.</source>
        <translation>組み合わせがいちばん少ない、とても小さな合計や大きな合計から始めましょう。2マスなら3、4、16、17、3マスなら6、7、23、24です。ケージのマスの候補が減ったら、もう一度見直します。</translation>
    </message>
    <message>
        <source>List the ways of a cage that has only two or three, and look for a digit that they all have. It helps most when the cage lies in one row, column or box.</source>
        <translation>組み合わせが2、3通りしかないケージでそれを書き出し、すべてに共通する数字を探しましょう。ケージが1つの行・列・ブロックに収まっているときに、いちばん役立ちます。</translation>
    </message>
    <message>
        <source>Sometimes all the places of a digit in a row, column or box lie in one cage. Then the cage must hold that digit there. Drop the ways to make its sum that do not, and cross out the candidates that only those ways used.</source>
        <translation>ある行・列・ブロックで、数字の入る場所がすべて1つのケージの中にあることがあります。そのケージは、必ずそこにその数字を含みます。そうならない組み合わせを除き、その組み合わせでしか使わない候補を消しましょう。</translation>
    </message>
    <message>
        <source>The row, column or box must have the digit somewhere, and it has no place for it outside the cage. So a way to fill the cage without it would leave the digit with no place at all.</source>
        <translation>その行・列・ブロックには必ずその数字が入りますが、ケージの外には入る場所がありません。その数字を使わずにケージを埋めると、入る場所がなくなってしまいます。</translation>
    </message>
    <message>
        <source>Look at high and low digits, such as 9 and 1, because many cages cannot use them. When one has only two or three places left in a row, column or box, see whether they share a cage.</source>
        <translation>9や1のような大きい数字と小さい数字は、使えないケージが多いので注目しましょう。行・列・ブロックで入る場所が2つか3つに減ったら、それらが同じケージにないか見てみます。</translation>
    </message>
    <message>
        <source>The rule of 45 also helps when several cells are left over. Cells inside a row, column or box that its whole cages leave over are called innies, and cells that stick out are called outies. You know their sum, so treat them like a cage, and cross out the candidates that cannot make it.</source>
        <translation>45の法則は、余るマスが複数あるときにも役立ちます。行・列・ブロックの中で、収まっているケージを除いて余るマスをイニー、外にはみ出すマスをアウティーと呼びます。その合計は分かるので、ケージのように考えて、その合計を作れない候補を消しましょう。</translation>
    </message>
    <message>
        <source>Each row, column and box adds up to 45, so the cages settle the sum of these cells just as they would for one. But they are no real cage: two of them may hold the same digit, unless they share a row, column, box or cage.</source>
        <translation>どの行・列・ブロックも合計は45なので、1マスのときと同じように、ケージからこれらのマスの合計が決まります。ただし、本物のケージではありません。同じ行・列・ブロック・ケージになければ、2つのマスに同じ数字が入ることもあります。</translation>
    </message>
    <message>
        <source>Add up the cages of a box, or of a few rows or columns side by side, that leave only two or three cells over. A very small or very large sum tells you the most.</source>
        <translation>ブロックや、隣り合ういくつかの行・列で、余るマスが2つか3つだけになるケージを足してみましょう。合計がとても小さいか大きいときに、いちばん多くのことが分かります。</translation>
    </message>
    <message>
        <source>In a Jigsaw, regions of any shape take the place of the boxes. Compare some rows with the same number of regions that lie mostly in them. The cells of the rows that are outside those regions hold the same digits as the cells of the regions that are outside the rows. So a digit that fits nowhere in one set can be crossed out in the other. It works for columns too.</source>
        <translation>ジグソーでは、ブロックの代わりにさまざまな形の領域を使います。いくつかの行と、大部分がその中にある同じ数の領域を比べましょう。行のうち領域の外にあるマスと、領域のうち行の外にあるマスには、同じ数字が入ります。ですから、一方のどこにも入らない数字は、もう一方からも消せます。列でも同じです。</translation>
    </message>
    <message>
        <source>Three rows hold each digit three times, and so do three regions. Take away the cells that they have in common, and what is left over on each side must be the same digits.</source>
        <translation>3つの行には各数字が3回ずつ入り、3つの領域でも同じです。共通のマスを除けば、それぞれに残る数字は必ず一致します。</translation>
    </message>
    <message>
        <source>Imagine a straight line across the grid, between two rows or two columns. Look for a place where only a few cells of the regions reach over it.</source>
        <translation>行と行、または列と列の間に、盤面を横切る直線を思い浮かべましょう。領域のマスが少ししかその線をはみ出さない場所を探します。</translation>
    </message>
    <message>
        <source>A box has nine cells and must hold each of the nine digits once. Eight of them are there already, so the ninth has nowhere else to go. The same is true of a row and of a column.</source>
        <translation>ブロックには9つのマスがあり、9つの数字が1つずつ入ります。8つはもう入っているので、9つ目の入る場所はほかにありません。行や列でも同じです。</translation>
    </message>
    <message>
        <source>This time, choose one empty cell and ask which digits can go in it. If eight different digits already stand in its row, its column and its box, the cell takes the ninth. On the board, the eight have dashed frames.</source>
        <translation>今度は空きマスを1つ選び、どの数字が入るかを考えます。その行・列・ブロックにもう8種類の数字があれば、残る1つが入ります。盤面では、その8つに破線の枠が付いています。</translation>
    </message>
    <message>
        <source>Here, both cells can only be 1 or 9. If one is 1 the other is 9, and the other way round. Either way the two cells use up both the 1 and the 9, and leave neither for another cell there.</source>
        <translation>ここでは、どちらのマスにも1か9しか入りません。片方が1ならもう片方は9で、その逆も同じです。どちらにしても2マスで1と9を使い切るので、ほかのマスの分は残りません。</translation>
    </message>
    <message>
        <source>Three cells in the same row, column or box have only three different candidates between them. Then you can cross those three digits out in all the other cells there. A cell need not have all three: here, one has only 2 and 9, and another only 3 and 9.</source>
        <translation>同じ行・列・ブロックにある3マスの候補が、合わせて3種類だけだとします。このとき、そこにあるほかのすべてのマスから、この3つの数字を消せます。各マスに3つすべてがそろっていなくてもかまいません。ここでは、2と9だけのマスや、3と9だけのマスがあります。</translation>
    </message>
    <message>
        <source>In one row, column or box, three digits can go only in the same three cells. Then you can cross out all the other candidates in those three cells. It still works if a digit fits in only two of the three cells.</source>
        <translation>ある行・列・ブロックで、3つの数字が同じ3マスにしか入らないとします。このとき、その3マスからほかの候補をすべて消せます。3マスのうち2マスにしか入らない数字があっても成り立ちます。</translation>
    </message>
    <message>
        <source>If the upper row has the digit on the left, the lower row must have it on the right. If the upper row has it on the right, the lower row must have it on the left. These two ways are the strokes of the X on the board. In both, each column gets the digit from one of the corners, so no other cell of the column can have it.</source>
        <translation>上の行で左に入るなら、下の行では右に入ります。上の行で右に入るなら、下の行では左に入ります。この2通りが、盤面のXの2本の線です。どちらの場合も、各列ではどちらかの角にその数字が入るので、列のほかのマスには入りません。</translation>
    </message>
    <message>
        <source>Look at one digit at a time. Find the rows in which it has exactly two places, and see whether two such rows line up. Then do the same for the columns. In a game, Edit &gt; Tools &gt; Show one digit’s notes makes this much easier.</source>
        <translation>数字を1つずつ見ていきます。入る場所がちょうど2つの行を探し、位置のそろう行が2つないか調べましょう。次に、列でも同じようにします。ゲームでは「編集 &gt; ツール &gt; ひとつの数字のメモを表示」を使うと、ずっと楽になります。</translation>
    </message>
    <message>
        <source>Three cells have two candidates each, here 2 and 4, 2 and 8, and 4 and 8. The first, the pivot, sees the other two, the wings: it shares a row, column or box with each. You can cross out the digit that the wings have in common, here 8, in any cell that sees both wings.</source>
        <translation>候補が2つずつのマスが3つあります。ここでは2と4、2と8、4と8です。1つ目の「軸」からは、ほかの2つの「ウィング」が見えます。つまり、どちらとも行・列・ブロックのいずれかが同じです。両方のウィングが見えるマスから、ウィングに共通の数字（ここでは8）を消せます。</translation>
    </message>
    <message>
        <source>If the pivot is 2, the wing with 2 and 8 must be 8. If the pivot is 4, the wing with 4 and 8 must be 8. So one of the wings is 8 either way, and a cell that sees both cannot be.</source>
        <translation>軸が2なら、2と8のウィングは8になります。軸が4なら、4と8のウィングが8になります。どちらにしてもウィングの一方は8なので、両方が見えるマスに8は入りません。</translation>
    </message>
    <message>
        <source>This is like an XY-Wing, but the pivot has all three digits, here 1, 2 and 6. It sees one wing with 1 and 2 and another with 1 and 6, sharing a row, column or box with each. You can cross out the 1 in any cell that sees all three of them.</source>
        <translation>XY-Wingに似ていますが、軸が3つの数字すべて（ここでは1、2、6）を持っています。軸からは、1と2のウィングと、1と6のウィングが見えます。つまり、どちらとも行・列・ブロックのいずれかが同じです。この3マスすべてが見えるマスから、1を消せます。</translation>
    </message>
    <message>
        <source>If the pivot is 2 or 6, one of the wings must be 1. Otherwise the pivot itself is 1. So one of the three cells is 1, and a cell that sees them all cannot be.</source>
        <translation>軸が2か6なら、ウィングのどちらかが1になります。そうでなければ、軸そのものが1です。3マスのどれかは1なので、そのすべてが見えるマスに1は入りません。</translation>
    </message>
    <message>
        <source>Start from a cell with three notes. Look in its box for a cell with two of them, and along its row or column for a cell with another two. What you can cross out lies in the pivot’s box, on that row or column.</source>
        <translation>メモが3つのマスから始めます。同じブロックでそのうち2つを持つマスを、同じ行か列で別の組の2つを持つマスを探しましょう。消せる候補は、軸のブロックの中の、その行か列にあります。</translation>
    </message>
    <message>
        <source>Two cells far apart have the same two candidates, here 6 and 8. Somewhere else, a row, column or box has only two places for the 6, and each place sees one of the two cells: it shares a row, column or box with it. You can cross out the 8 in any cell that sees both of the two cells.</source>
        <translation>離れた2マスが、同じ2つの候補（ここでは6と8）を持っています。別の行・列・ブロックでは6の入る場所が2つだけで、それぞれの場所から2マスの一方ずつが見えます。つまり、行・列・ブロックのいずれかが同じです。初めの2マスの両方が見えるマスから、8を消せます。</translation>
    </message>
    <message>
        <source>One of the two places must have the 6. It takes the 6 away from the cell that it sees, which must then be 8. So at least one of the two cells is 8, and a cell that sees both cannot be.</source>
        <translation>2つの場所のどちらかには、必ず6が入ります。すると、そこから見えるマスは6を使えず、8になります。2マスの少なくとも一方は8なので、両方が見えるマスに8は入りません。</translation>
    </message>
    <message>
        <source>Three cells in one row, column or box have four candidates between them. A fourth cell has just two of these digits, here 1 and 3, and it sees every 1 in the three cells: it shares a row, column or box with each. You can cross out the 3 in any cell that sees all the 3s of these four cells.</source>
        <translation>同じ行・列・ブロックの3マスに、合わせて4種類の候補があります。4つ目のマスはそのうち2つ（ここでは1と3）だけを持ち、3マスにある1がすべて見えます。つまり、どれとも行・列・ブロックのいずれかが同じです。この4マスにある3がすべて見えるマスから、3を消せます。</translation>
    </message>
    <message>
        <source>Either the fourth cell is 3, or it is 1. If it is 1, the three cells lose their 1s. They then have three digits for three cells and need them all, including the 3. So one of the four cells is 3 either way.</source>
        <translation>4つ目のマスは3か1です。1なら、3マスから1が消えます。すると3マスに数字が3つとなり、3を含めてすべて必要になります。どちらにしても、4マスのどれかは3です。</translation>
    </message>
    <message>
        <source>Where a row crosses a box, three cells have five candidates between them, here 2, 3, 6, 7 and 9. Another cell of the row has only 3 and 6, and another cell of the box only 2 and 9. Then you can cross out 3 and 6 in the rest of the row, 2 and 9 in the rest of the box, and 7 in both. It also works in a column, and with two cells that have four candidates.</source>
        <translation>行とブロックが交わる3マスに、合わせて5種類の候補（ここでは2、3、6、7、9）があります。同じ行の別のマスは3と6だけ、同じブロックの別のマスは2と9だけです。このとき、行の残りから3と6を、ブロックの残りから2と9を、その両方から7を消せます。列でも、また候補が4種類の2マスでも使えます。</translation>
    </message>
    <message>
        <source>The cell in the row takes one of 3 and 6, and the cell in the box one of 2 and 9. That leaves just three digits for the three cells in the crossing, so they need them all. The row has then used up its 3, 6 and 7, and the box its 2, 7 and 9.</source>
        <translation>行のマスは3と6の一方を、ブロックのマスは2と9の一方を使います。交わる3マスには数字が3つしか残らないので、すべて必要になります。これで、行は3、6、7を、ブロックは2、7、9を使い切ります。</translation>
    </message>
    <message>
        <source>When no other technique helps, suppose that one candidate is true, and follow what that forces, a cell at a time. If you reach a cell with no digit left, or a digit with no place left, you can cross out the candidate that you started from.</source>
        <translation>ほかのテクニックが使えないときは、ある候補が正しいと仮定して、そこから決まることを1マスずつたどります。入る数字のないマスや、入る場所のない数字が出てきたら、最初に仮定した候補を消せます。</translation>
    </message>
    <message>
        <source>The cage must make its sum exactly. Here, the digits in a cage of 10 make 9 so far, and only a 1 brings it to 10.</source>
        <translation>ケージは、ぴったりその合計にならなければなりません。ここでは合計10のケージが今9なので、10にできるのは1だけです。</translation>
    </message>
    <message>
        <source>There are often only a few ways to make a cage’s sum. Two cells that add up to 16 can only be 7 and 9. You can cross out every candidate in the cage that none of the ways uses.</source>
        <translation>ケージの合計になる組み合わせは、わずかしかないことがよくあります。2マスで16なら、7と9しかありません。どの組み合わせにも使われない候補は、ケージからすべて消せます。</translation>
    </message>
    <message>
        <source>The digits of a cage must differ, so 8 and 8 will not do. Whatever ends up in the cage is one of the ways that are left, so a digit that is in none of them cannot be there.</source>
        <translation>ケージの数字は重複できないので、8と8は使えません。ケージに入るのは残った組み合わせのどれかですから、どれにも含まれない数字は入りません。</translation>
    </message>
    <message>
        <source>Sometimes every way to make a cage’s sum uses the same digit. Here, two cells must add up to 6, and only 2 and 4 are left to do it, so one of them has a 2. You can cross that digit out in any cell that shares a row, column or box with all its places in the cage.</source>
        <translation>ケージの合計になるどの組み合わせにも、同じ数字が含まれることがあります。ここでは2マスで6を作りますが、残る組み合わせは2と4だけなので、どちらかのマスは2です。ケージ内でその数字が入る場所のどれとも行・列・ブロックのいずれかが同じマスから、その数字を消せます。</translation>
    </message>
    <message>
        <source>However the cage is filled, the digit is in it. So one of its places there has it, and a cell that would clash with each of them cannot.</source>
        <translation>ケージをどう埋めても、その数字は必ず入ります。つまりケージ内の場所のどれかに入るので、そのどれとも重複してしまうマスには入りません。</translation>
    </message>
    <message>
        <source>In an Arrow puzzle, the digits along each arrow add up to the digit in its circle. They may repeat, unless they share a row, column or box. Arrows, thermometers and dots are called clues. Sometimes the digits that are written on a clue leave just one digit for another of its cells. Here, the circle is 9 and the arrow has a 4, so its other cell is 5.</source>
        <translation>アローでは、矢印の上の数字の合計が、その丸の中の数字になります。同じ行・列・ブロックでなければ、同じ数字が入ってもかまいません。アロー、サーモ、ドットのことを制約と呼びます。制約の上にすでにある数字から、その制約の別のマスに入る数字が1つに決まることがあります。ここでは丸が9で、矢印に4があるので、残りのマスは5です。</translation>
    </message>
    <message>
        <source>Any other digit would break the clue, whatever the rest of the grid holds. Take an arrow’s digits from its circle, and what is left goes in its last cell. If it is the circle that is empty, add them up instead.</source>
        <translation>盤面のほかの部分がどうであっても、それ以外の数字では制約を満たせません。丸の数字から矢印の数字を引くと、残りが最後のマスに入ります。空いているのが丸なら、矢印の数字を足します。</translation>
    </message>
    <message>
        <source>Whenever you write a digit on an arrow or in its circle, look at the arrow’s other cells. One that has a single empty cell is always ready. You need no notes for this.</source>
        <translation>アローやその丸に数字を入れたら、そのアローのほかのマスも見てみましょう。空きマスが1つだけなら、必ず埋められます。メモはいりません。</translation>
    </message>
    <message>
        <source>In a Thermo puzzle, digits rise along each thermometer, from its round bulb to its tip. They may rise by more than one at a time. Such a clue keeps some digits out of its cells before you know anything else. Here, the bulb has four cells after it, so it is at most 5. The tip has four before it, so it is at least 5.</source>
        <translation>サーモの問題では、サーモ（温度計）の丸い球部から先端に向かって、数字が大きくなります。一度に2以上増えてもかまいません。この制約では、ほかに何も分からないうちから、マスに入らない数字が分かります。ここでは、球部の後に4マスあるので、球部は5以下です。先端の前にも4マスあるので、先端は5以上です。</translation>
    </message>
    <message>
        <source>Each cell of a thermometer must be higher than the one before. With a 6 in this bulb, the next cells would be at least 7, 8 and 9, and nothing would be left for the tip. Other clues have limits too: the circle of an arrow with two cells is never 1.</source>
        <translation>サーモの各マスは、1つ前のマスより大きくなければなりません。この球部が6だと、続くマスは小さくても7、8、9となり、先端に入る数字がなくなります。ほかの制約にも限界があります。たとえば、2マスのアローの丸が1になることはありません。</translation>
    </message>
    <message>
        <source>Begin with the longest thermometers. Count up from 1 at the bulb for each cell’s lowest digit, and down from 9 at the tip for its highest. Count again from any digit that you write on it.</source>
        <translation>長いサーモから始めましょう。球部から1、2、3と数えると各マスの最小の数字が、先端から9、8、7と数えると最大の数字が分かります。サーモに数字を入れたら、そこからまた数え直しましょう。</translation>
    </message>
    <message>
        <source>In a Dots puzzle, the digits on the two sides of a white dot differ by 1. At a black dot, one is twice the other. Not every possible dot is shown. What is ruled out in one cell of such a clue limits the other. Here, one side of a white dot can only be 6, 7 or 8. None of them goes with a 3, so you can cross out the 3 on the other side.</source>
        <translation>ドットでは、白いドットの両側の数字の差は1です。黒いドットでは、一方がもう一方の2倍です。当てはまる場所すべてにドットがあるとは限りません。このような制約では、一方のマスで消えた候補が、もう一方のマスを絞ります。ここでは白いドットの片側に6、7、8しか入りません。どれも3とは合わないので、反対側の3を消せます。</translation>
    </message>
    <message>
        <source>Each cell must take one of its candidates, and together they must keep the clue. A candidate that has no partner across the dot cannot be true. In the same way, a candidate on a thermometer or an arrow must fit with some choice for all its other cells.</source>
        <translation>どのマスにも候補のどれかが入り、全体で制約を満たす必要があります。ドットの向こうに相手がいない候補は、正しいはずがありません。同じように、サーモやアロー上の候補も、ほかのすべてのマスをうまく埋められるものでなければなりません。</translation>
    </message>
    <message>
        <source>When a cell beside a dot loses a candidate, ask of each note across the dot which partner it would need. Then go on to the next dot, because the loss may run along a whole chain of them.</source>
        <translation>ドットの隣のマスで候補が減ったら、向こう側のメモを1つずつ見て、どの相手が必要か考えましょう。それから次のドットへ進みます。ドットをいくつも伝って、候補が次々に減ることがあるからです。</translation>
    </message>
    <message>
        <source>Two cells see each other when they cannot hold the same digit. Since digits rise along a thermometer, all its cells see each other, even with no row, column or box in common. If a cell sees every place that a digit has in some row, column or box, you can cross the digit out in that cell. Here, column 4 has two places for its 4. The cell beside them sees one along its row, and the other along the thermometer.</source>
        <translation>2つのマスに同じ数字が入れないとき、互いに「見える」といいます。サーモ上の数字は大きくなっていくので、行・列・ブロックが違っても、そのマスはすべて互いに見えます。ある行・列・ブロックで数字が入る場所のすべてが見えるマスからは、その数字を消せます。ここでは、4列目で4が入る場所は2つです。その隣のマスからは、一方が行に沿って、もう一方がサーモに沿って見えます。</translation>
    </message>
    <message>
        <source>The row, column or box must have the digit in one of those places. Whichever it is, the same digit in the cell would clash with it.</source>
        <translation>その行・列・ブロックでは、それらの場所のどれかに必ずその数字が入ります。どこに入っても、このマスに同じ数字があると重複してしまいます。</translation>
    </message>
    <message>
        <source>Look where a thermometer slants or bends out of a box. Take a digit with only two or three places in a row, column or box, some of them on the thermometer. Then follow it to a cell that is in line with the other places.</source>
        <translation>サーモが斜めに進んだり曲がったりして、ブロックから出るところを見ましょう。行・列・ブロックで入る場所が2つか3つしかなく、その一部がサーモ上にある数字を選びます。次にサーモをたどり、残りの場所と一直線に並ぶマスを探します。</translation>
    </message>
    <message>
        <source>Sometimes every way to fill a clue uses the same digit. At a black dot, one digit is twice the other. Here, its two cells can only be 2 and 4, or 4 and 8, so one of them has a 4. You can cross that digit out in any cell that shares a row, column or box with both.</source>
        <translation>制約をどう埋めても、必ず使われる数字があることがあります。黒ドットでは、一方の数字がもう一方の2倍です。ここでは、2つのマスは2と4か、4と8のどちらかなので、一方には必ず4が入ります。この2マスのどちらとも行・列・ブロックのいずれかが同じマスから、その数字を消せます。</translation>
    </message>
    <message>
        <source>However the clue is filled, the digit is on it. So one of its places there has it, and a cell that would clash with each of them cannot.</source>
        <translation>制約をどう埋めても、その数字は制約の中にあります。つまり、そこにある場所のどれかに入るので、そのどれとも重複してしまうマスには入りません。</translation>
    </message>
    <message>
        <source>A black dot has only four ways: 1 and 2, 2 and 4, 4 and 8, or 3 and 6. List those that are left, and look for a digit that they all have. At a white dot whose cells have only three consecutive digits, such as 7, 8 and 9, the middle one is always used.</source>
        <translation>黒ドットの埋め方は、1と2、2と4、4と8、3と6の4通りだけです。残っている組を書き出して、すべてに共通する数字を探しましょう。白ドットのマスの候補が7、8、9のような連続する3つだけなら、真ん中の数字が必ず使われます。</translation>
    </message>
    <message>
        <source>Suppose that a cell on a clue holds one of its candidates, and work out what the clue then leaves for its other cells. If that leaves a cell with no digit, or a digit with no place, you can cross out the candidate. Here, digits must rise along the thermometer, so a 3 in its bulb would keep the 2 out of the next cell too. Then the 2 would have nowhere to go.</source>
        <translation>制約上のマスに候補の1つが入ると仮定して、その制約のほかのマスに何が残るかを考えます。入る数字のないマスや、入る場所のない数字ができたら、その候補を消せます。ここでは、サーモに沿って数字が大きくなるので、球部が3だと、次のマスにも2が入らなくなります。すると、2の入る場所がなくなってしまいます。</translation>
    </message>
    <message>
        <source>The clue could be filled in that way by itself, but not without breaking a row, a column, a box or another clue. So what you supposed cannot be true.</source>
        <translation>その制約だけならそのように埋められますが、行・列・ブロックやほかの制約のどれかに必ず反します。ですから、仮定は正しくありません。</translation>
    </message>
    <message>
        <source>Look for a low or a high digit whose last places in a row, column or box all lie on one thermometer. Try the notes that would push it off them. Cells that lie on two clues are worth a look too.</source>
        <translation>小さい数字や大きい数字で、行・列・ブロックに残る場所がすべて1本のサーモ上にあるものを探しましょう。その数字をそこから追い出してしまうメモを試します。2つの制約が重なるマスも、見る価値があります。</translation>
    </message>
</context>
<context>
    <name>ninegrid::Lessons</name>
    <message>
        <source>The rules</source>
        <extracomment>The names of two lessons.</extracomment>
        <translation>ルール</translation>
    </message>
    <message>
        <source>Making notes</source>
        <translation>メモを取る</translation>
    </message>
    <message>
        <source>The full grid</source>
        <translation>本番の盤面</translation>
    </message>
    <message>
        <source>A real Sudoku has the same rules on a larger grid. Each of its nine rows, nine columns and nine boxes holds the digits 1 to 9 once.</source>
        <translation>本物のナンプレは、盤面が大きくなるだけでルールは同じです。9つの行、9つの列、9つのブロックのそれぞれに、1から9が1つずつ入ります。</translation>
    </message>
    <message>
        <source>The aim</source>
        <translation>目標</translation>
    </message>
    <message>
        <source>We begin with a small grid. The aim is to fill every empty cell with a digit from 1 to 4. The bold digits are given: they are right, and they never change. There is no arithmetic, and only three rules.</source>
        <translation>小さな盤面から始めましょう。目標は、すべての空きマスを1から4の数字で埋めることです。太字は初期数字で、必ず正しく、変わることはありません。計算はいりません。ルールは3つだけです。</translation>
    </message>
    <message>
        <source>Rule 1: rows</source>
        <translation>ルール1：行</translation>
    </message>
    <message>
        <source>Here is the same grid, solved. A row runs from left to right. Each row holds 1, 2, 3 and 4, in any order, and none of them twice.</source>
        <translation>同じ盤面を解き終えたところです。横の並びを「行」と呼びます。どの行にも1、2、3、4が入ります。順番は自由ですが、同じ数字は2回使えません。</translation>
    </message>
    <message>
        <source>Rule 2: columns</source>
        <translation>ルール2：列</translation>
    </message>
    <message>
        <source>A column runs from top to bottom. Each column also holds every digit once.</source>
        <translation>縦の並びを「列」と呼びます。どの列にも、すべての数字が1つずつ入ります。</translation>
    </message>
    <message>
        <source>Rule 3: boxes</source>
        <translation>ルール3：ブロック</translation>
    </message>
    <message>
        <source>The thick lines divide the grid into boxes. Each box holds every digit once too.</source>
        <translation>太い線で区切られた部分を「ブロック」と呼びます。どのブロックにも、すべての数字が1つずつ入ります。</translation>
    </message>
    <message>
        <source>A clash</source>
        <translation>重複</translation>
    </message>
    <message>
        <source>You never need to guess</source>
        <translation>勘に頼る必要はありません</translation>
    </message>
    <message>
        <source>Every puzzle has exactly one solution, and the rules lead you to it. The top row has 2, 4 and 3, so its empty cell must be 1. Each digit that you find helps with the next.</source>
        <translation>どの問題も解は1つだけで、ルールに従えばたどり着けます。いちばん上の行には2、4、3があるので、空きマスは1に決まります。数字が1つ見つかるたびに、次の手がかりになります。</translation>
    </message>
    <message>
        <source>Finding your way</source>
        <translation>場所の呼び方</translation>
    </message>
    <message>
        <source>Candidates</source>
        <translation>候補</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>メモ</translation>
    </message>
    <message>
        <source>All notes</source>
        <translation>全メモ</translation>
    </message>
    <message>
        <source>What notes are for</source>
        <translation>メモの使い道</translation>
    </message>
    <message>
        <source>The lessons that follow do not give you a digit at once. They show that a candidate cannot be right, so that you can cross it out and take its note away. Sooner or later that leaves a cell with one candidate, or a digit with one place, and you can write again.</source>
        <translation>この先のレッスンでは、数字がすぐに決まるわけではありません。ある候補が正しくないと示して、そのメモを消していきます。続けるうちに、候補が1つだけのマスや、場所が1つだけの数字が現れ、また数字を入れられるようになります。</translation>
    </message>
    <message>
        <source>The idea</source>
        <translation>考え方</translation>
    </message>
    <message>
        <source>An example</source>
        <translation>例</translation>
    </message>
    <message>
        <source>Why it holds</source>
        <translation>成り立つ理由</translation>
    </message>
    <message>
        <source>How to spot it</source>
        <translation>見つけ方</translation>
    </message>
    <message>
        <source>A digit that breaks a rule is called a clash, and it turns red. The ringed 2 in the top row is wrong, because its row, its column and its box each have a 2 already. Those three are given, so they are right. They turn red only to show what it clashes with.</source>
        <translation>数字がルールに反することを「重複」と呼び、その数字は赤くなります。いちばん上の行の丸で囲んだ2は間違いです。その行にも列にもブロックにも、もう2があるからです。その3つは初期数字なので正しく、重複の相手を示すために赤くなっているだけです。</translation>
    </message>
    <message>
        <source>Rows are numbered from the top, and columns from the left. The cell in row 3 and column 5 is called %1 for short. Boxes are numbered as you read, from 1 at the top left to 9 at the bottom right, so this cell is in box 2.</source>
        <extracomment>%1 is a cell&apos;s short name.</extracomment>
        <translation>行は上から、列は左から数えます。3行目で5列目のマスは、略して%1と呼びます。ブロックは横書きの文を読む順に、左上の1から右下の9まで数えるので、このマスはブロック2にあります。</translation>
    </message>
    <message>
        <source>In a harder puzzle, a cell often has more than one digit that could still go in it. These are its candidates. Count from 1 to 9 for the cell in %2, and pass over each digit that is already in its row, column or box: %1 are left.</source>
        <extracomment>%1 is two digits: &quot;3 and 5&quot;; %2 is a cell: &quot;row 3, column 5&quot;.</extracomment>
        <translation>難しい問題では、1つのマスに入りそうな数字がいくつもあることがよくあります。これをそのマスの「候補」と呼びます。%2のマスで1から9まで数え、同じ行・列・ブロックにもうある数字を飛ばすと、%1が残ります。</translation>
    </message>
    <message>
        <source>So that you need not remember them, write the candidates in the cell as small digits. These are notes. In a game, select the cell, turn Notes on and press each digit. Press a digit again to take its note away.</source>
        <translation>覚えておかなくてもよいように、候補を小さな数字でマスに書いておきましょう。これが「メモ」です。ゲームでは、マスを選び、「メモ」をオンにして数字を押します。同じ数字をもう一度押すと、そのメモは消えます。</translation>
    </message>
    <message>
        <source>In a game, the button “All notes” writes the candidates of every empty cell for you. When you then write a large digit, it disappears from the notes in its row, column and box.</source>
        <translation>ゲームでは、「全メモ」ボタンですべての空きマスの候補を書き込めます。そのあと大きな数字を入れると、同じ行・列・ブロックのメモからその数字が消えます。</translation>
    </message>
    <message>
        <source>Here, box 1 can have its 5 only in row 2, so the other 5s of that row are crossed out. The next lesson explains this.</source>
        <translation>ここでは、ブロック1の5は2行目にしか入らないので、その行のほかの5を消しています。詳しくは次のレッスンで説明します。</translation>
    </message>
    <message>
        <source>Notes are shown only in the cells that matter here.</source>
        <translation>メモは、ここで関係するマスにだけ表示しています。</translation>
    </message>
    <message>
        <source>%1 is short for %2.</source>
        <extracomment>%1 is a cell&apos;s short name, &quot;R3C5&quot;, and %2 the same cell in full: &quot;row 3, column 5&quot;.</extracomment>
        <translation>%1は%2の略です。</translation>
    </message>
    <message>
        <source>Thermo, Arrow and Dots</source>
        <extracomment>It heads the lessons on three kinds of Sudoku, and has room for about 24 letters.</extracomment>
        <translation>サーモ・アロー・ドット</translation>
    </message>
</context>
<context>
    <name>ninegrid::LivePage</name>
    <message>
        <source>Finish solo</source>
        <translation>ひとりで続ける</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>退席</translation>
    </message>
    <message>
        <source>Last minute</source>
        <extracomment>%1 is the longest that a race may last: 15:00.</extracomment>
        <translation>残り1分</translation>
    </message>
    <message>
        <source>Limit %1</source>
        <translation>制限 %1</translation>
    </message>
    <message>
        <source>Watching</source>
        <extracomment>The title of the page on which somebody follows a race that they are not in.</extracomment>
        <translation>観戦中</translation>
    </message>
    <message>
        <source>You are %1, in %2!</source>
        <extracomment>%1 is a place, such as &quot;1st&quot;, and %2 a time.</extracomment>
        <translation>%2でゴール、%1です！</translation>
    </message>
    <message>
        <source>You have resigned</source>
        <translation>リタイアしました</translation>
    </message>
    <message>
        <source>You are out: no input for five minutes</source>
        <translation>5分間操作がなかったため脱落しました</translation>
    </message>
    <message>
        <source>Disqualified: more than 120 squares a minute</source>
        <translation>失格：1分間に120マスを超えました</translation>
    </message>
    <message>
        <source>Reconnecting to the host…</source>
        <translation>ホストに再接続中…</translation>
    </message>
    <message>
        <source>Only bots are still going.</source>
        <translation>残っているのはボットだけです。</translation>
    </message>
    <message>
        <source>The host is back, and your moves have counted. The result comes when the others are done.</source>
        <translation>ホストが復帰し、あなたの手は記録されました。ほかの人が終わると結果が出ます。</translation>
    </message>
    <message>
        <source>The others race on. Keep Ninegrid open: it is their referee.</source>
        <translation>ほかの人はレース中です。審判役なので、Ninegridを閉じないでください。</translation>
    </message>
    <message>
        <source>The result comes when the others are done.</source>
        <translation>ほかの人が終わると結果が出ます。</translation>
    </message>
</context>
<context>
    <name>ninegrid::LobbyPage</name>
    <message>
        <source>Your table</source>
        <translation>あなたのテーブル</translation>
    </message>
    <message>
        <source>Race bots</source>
        <translation>ボットとレース</translation>
    </message>
    <message>
        <source>At the table</source>
        <translation>参加中のテーブル</translation>
    </message>
    <message>
        <source>Alone against bots you may take hints. A hint makes the race unrated.</source>
        <translation>相手がボットだけならヒントを使えます。使うとレート対象外になります。</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>準備完了</translation>
    </message>
    <message>
        <source>Add a bot</source>
        <translation>ボットを追加</translation>
    </message>
    <message>
        <source>Give up your seat and watch. The table goes on.</source>
        <translation>席を空けて観戦します。テーブルは続きます。</translation>
    </message>
    <message>
        <source>%1’s table</source>
        <translation>%1のテーブル</translation>
    </message>
    <message>
        <source>The first to fill the grid wins. A digit that clashes is refused; other wrong digits are not pointed out.</source>
        <translation>最初に盤面を埋めた人が勝ちです。重複する数字は入力できず、それ以外の間違いは示されません。</translation>
    </message>
    <message numerus="yes">
        <source>After the first finish the others have %n second(s).</source>
        <translation>
            <numerusform>最初のゴールの後、ほかの人には%n秒あります。</numerusform>
        </translation>
    </message>
    <message>
        <source>The table evens out the head starts after each race.</source>
        <translation>ハンデはレースごとに自動で調整されます。</translation>
    </message>
    <message>
        <source>too slow</source>
        <extracomment>Under a bot that would not finish this level before the race ends. Room for about 12 letters.</extracomment>
        <translation>間に合わない</translation>
    </message>
    <message>
        <source>Each race gives 4, 3, 2 and 1 points by place, and the most points win the cup.</source>
        <translation>レースごとに順位に応じて4、3、2、1点が入り、最多得点の人がカップを獲得します。</translation>
    </message>
    <message>
        <source>The pencil beside a seat sets its head start, and a helping hand for a young player.</source>
        <translation>席の横の鉛筆で、ハンデと、小さな子のための「おたすけ」を設定できます。</translation>
    </message>
    <message>
        <source>A head start gives extra digits. Everyone may finish, unless the host allows only one more minute. Nothing is rated.</source>
        <translation>ハンデがあると初期数字が増えます。ホストが残り1分にしない限り、全員が最後まで解けます。レート対象外です。</translation>
    </message>
    <message>
        <source>Only watch</source>
        <extracomment>A button: give up the seat, stay at the table and watch.</extracomment>
        <translation>観戦のみ</translation>
    </message>
</context>
<context>
    <name>ninegrid::MainWindow</name>
    <message>
        <source>New to Sudoku, or to Ninegrid?</source>
        <translation>ナンプレやNinegridは初めてですか？</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>遊び方</translation>
    </message>
    <message>
        <source>You still have a seat in a race.</source>
        <translation>レースの席がまだ残っています。</translation>
    </message>
    <message>
        <source>Back to the table</source>
        <translation>テーブルに戻る</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>You are still at a table, watching.</source>
        <translation>まだテーブルで観戦中です。</translation>
    </message>
    <message>
        <source>The disk is still full. Make room, or what is not saved yet will be lost.</source>
        <translation>ディスクがまだいっぱいです。空きを作らないと、未保存の内容は失われます。</translation>
    </message>
    <message>
        <source>Close anyway</source>
        <translation>それでも閉じる</translation>
    </message>
</context>
<context>
    <name>ninegrid::Menus</name>
    <message>
        <source>New</source>
        <comment>button: a new game</comment>
        <translation>新規</translation>
    </message>
    <message>
        <source>Start another puzzle; this one is kept</source>
        <translation>別の問題を始めます（今の問題は残ります）</translation>
    </message>
    <message>
        <source>Race</source>
        <comment>button</comment>
        <translation>レース</translation>
    </message>
    <message>
        <source>Race friends or bots</source>
        <translation>友達やボットとレースをします</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>ファイル(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>開く(&amp;O)…</translation>
    </message>
    <message>
        <source>&amp;Enter a puzzle</source>
        <translation>問題を入力(&amp;E)</translation>
    </message>
    <message>
        <source>Back to the &amp;collection</source>
        <translation>問題集に戻る(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Save as…</source>
        <translation>名前を付けて保存(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Print or export PDF</source>
        <translation>印刷・PDF出力(&amp;P)</translation>
    </message>
    <message>
        <source>E&amp;xit</source>
        <translation>終了(&amp;X)</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>終了(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>編集(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Restart</source>
        <translation>最初からやり直す(&amp;R)</translation>
    </message>
    <message>
        <source>Copy &amp;link</source>
        <translation>リンクをコピー(&amp;L)</translation>
    </message>
    <message>
        <source>Copy &amp;as</source>
        <translation>形式を選んでコピー(&amp;A)</translation>
    </message>
    <message>
        <source>One line</source>
        <translation>1行形式</translation>
    </message>
    <message>
        <source>Forum grid</source>
        <translation>掲示板形式</translation>
    </message>
    <message>
        <source>&amp;Paste a puzzle or link</source>
        <translation>問題やリンクを貼り付け(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Race</source>
        <translation>レース(&amp;R)</translation>
    </message>
    <message>
        <source>Race &amp;friends</source>
        <translation>友達とレース(&amp;F)</translation>
    </message>
    <message>
        <source>Race &amp;bots</source>
        <translation>ボットとレース(&amp;B)</translation>
    </message>
    <message>
        <source>Race &amp;history</source>
        <translation>過去のレース(&amp;H)</translation>
    </message>
    <message>
        <source>Back to the &amp;solo game</source>
        <translation>ひとり用ゲームに戻る(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>表示(&amp;V)</translation>
    </message>
    <message>
        <source>S&amp;tatistics</source>
        <translation>統計(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Settings</source>
        <translation>設定(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Full screen</source>
        <translation>全画面表示(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>ヘルプ(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;How to play</source>
        <translation>遊び方(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Keyboard shortcuts</source>
        <translation>キーボードショートカット(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;About Ninegrid</source>
        <translation>Ninegridについて(&amp;A)</translation>
    </message>
    <message>
        <source>Sudoku Exchange link</source>
        <translation>Sudoku Exchangeのリンク</translation>
    </message>
    <message>
        <source>&amp;Course and practice</source>
        <translation>コースと練習(&amp;C)</translation>
    </message>
    <message>
        <source>Solved &amp;games</source>
        <translation>クリアしたゲーム(&amp;G)</translation>
    </message>
    <message>
        <source>Position with notes</source>
        <translation>メモ付きの盤面</translation>
    </message>
    <message>
        <source>Solo game id</source>
        <extracomment>Solo is a program.</extracomment>
        <translation>SoloのゲームID</translation>
    </message>
    <message>
        <source>&amp;New puzzle…</source>
        <translation>新しい問題(&amp;N)…</translation>
    </message>
    <message>
        <source>Another like &amp;this one</source>
        <translation>同じ種類をもう1問(&amp;T)</translation>
    </message>
    <message>
        <source>Daily puzzle</source>
        <translation>デイリー問題</translation>
    </message>
    <message>
        <source>Earlier daily puzzles</source>
        <translation>過去のデイリー問題</translation>
    </message>
    <message>
        <source>Unfinished games</source>
        <translation>途中のゲーム</translation>
    </message>
    <message>
        <source>SudokuPad link</source>
        <extracomment>SudokuPad is a web site.</extracomment>
        <translation>SudokuPadのリンク</translation>
    </message>
</context>
<context>
    <name>ninegrid::MomentList</name>
    <message>
        <source>Previous step</source>
        <translation>前のステップ</translation>
    </message>
    <message>
        <source>Next step</source>
        <translation>次のステップ</translation>
    </message>
    <message>
        <source>at %1</source>
        <extracomment>When something happened. %1 is a time on the game&apos;s clock.</extracomment>
        <translation>%1時点</translation>
    </message>
    <message>
        <source>Stalled for %1</source>
        <extracomment>%1 is a length of time.</extracomment>
        <translation>%1の行き詰まり</translation>
    </message>
    <message>
        <source>Wrong %1 in %2</source>
        <extracomment>A mistake. %1 is a digit and %2 a cell: &quot;R3C5&quot;.</extracomment>
        <translation>%2に誤った%1</translation>
    </message>
    <message>
        <source>Stood for %1, to the end</source>
        <extracomment>A wrong digit. %1 is a length of time.</extracomment>
        <translation>最後まで%1の間そのまま</translation>
    </message>
    <message>
        <source>Stood for %1</source>
        <translation>%1の間そのまま</translation>
    </message>
    <message>
        <source>No hint, no mistake and no long stall.</source>
        <translation>ヒントもミスも、長い行き詰まりもありません。</translation>
    </message>
    <message>
        <source>Took a hint</source>
        <translation>ヒントを使用</translation>
    </message>
    <message>
        <source>Had a cell revealed</source>
        <translation>マスの答えを表示</translation>
    </message>
    <message>
        <source>Saw the solution</source>
        <translation>解答を表示</translation>
    </message>
    <message>
        <source>%1 holds %2, not %3.</source>
        <extracomment>%1 is a cell, &quot;R3C5&quot;, and %2 and %3 are digits.</extracomment>
        <translation>%1に入るのは%3ではなく%2です。</translation>
    </message>
    <message>
        <source>A revealed cell</source>
        <translation>答えを見たマス</translation>
    </message>
    <message>
        <source>Other steps had to come first. The hardest on the way to this cell was “%1”.</source>
        <extracomment>%1 is a technique.</extracomment>
        <translation>先にほかのステップが必要でした。このマスまでで最も難しいのは「%1」でした。</translation>
    </message>
    <message>
        <source>No rule that Ninegrid knows leads to this cell.</source>
        <translation>Ninegridが知っているルールでは、このマスを導けません。</translation>
    </message>
    <message>
        <source>%1 holds %2.</source>
        <extracomment>%1 is a cell, &quot;R3C5&quot;, and %2 a digit.</extracomment>
        <translation>%1には%2が入ります。</translation>
    </message>
    <message>
        <source>Had a digit confirmed</source>
        <translation>数字の正解を確認</translation>
    </message>
    <message>
        <source>A right digit</source>
        <translation>正しい数字</translation>
    </message>
    <message>
        <source>You asked for a cell that you had already filled correctly.</source>
        <translation>すでに正しく埋めていたマスの答えを確認しました。</translation>
    </message>
    <message>
        <source>Looked at the list of steps</source>
        <translation>ステップの一覧を表示</translation>
    </message>
    <message>
        <source>Still needed: %1</source>
        <extracomment>%1 is a technique.</extracomment>
        <translation>まだ必要：%1</translation>
    </message>
    <message>
        <source>Corrected at once</source>
        <extracomment>A wrong digit.</extracomment>
        <translation>すぐに修正</translation>
    </message>
</context>
<context>
    <name>ninegrid::NameField</name>
    <message>
        <source>Name of the puzzle</source>
        <translation>問題の名前</translation>
    </message>
    <message>
        <source>Name (optional)</source>
        <translation>名前（省略可）</translation>
    </message>
</context>
<context>
    <name>ninegrid::NewGamePage</name>
    <message>
        <source>New puzzle</source>
        <translation>新しい問題</translation>
    </message>
    <message>
        <source>Within the level</source>
        <extracomment>The whole of a level, its easier half and its harder half.</extracomment>
        <translation>難易度内の範囲</translation>
    </message>
    <message>
        <source>Any</source>
        <translation>指定なし</translation>
    </message>
    <message>
        <source>Gentler</source>
        <translation>易しめ</translation>
    </message>
    <message>
        <source>Tougher</source>
        <translation>難しめ</translation>
    </message>
    <message>
        <source>Symmetric givens</source>
        <translation>初期数字を対称に</translation>
    </message>
    <message>
        <source>A classic puzzle from Easy to Expert can come from the gentler or the tougher half of its level.</source>
        <translation>初級から難問までのクラシックでは、その難易度の中で易しめか難しめかを選べます。</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>オプション</translation>
    </message>
    <message>
        <source>Earlier daily puzzles</source>
        <translation>過去のデイリー問題</translation>
    </message>
    <message>
        <source>Daily puzzle</source>
        <extracomment>%1 is a level, such as Easy.</extracomment>
        <translation>デイリー問題</translation>
    </message>
    <message>
        <source>Today: %1</source>
        <translation>今日：%1</translation>
    </message>
    <message>
        <source>Unfinished games</source>
        <translation>途中のゲーム</translation>
    </message>
    <message>
        <source>Go on where you left off</source>
        <translation>続きから再開</translation>
    </message>
    <message>
        <source>Course</source>
        <extracomment>%1 is the name of a lesson.</extracomment>
        <translation>コース</translation>
    </message>
    <message>
        <source>Next lesson: %1</source>
        <translation>次のレッスン：%1</translation>
    </message>
    <message>
        <source>Enter a puzzle</source>
        <translation>問題を入力</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>開く…</translation>
    </message>
    <message>
        <source>Your own puzzle</source>
        <translation>手持ちの問題</translation>
    </message>
    <message>
        <source>Copy one from a newspaper, or open a file.</source>
        <translation>新聞から写すか、ファイルを開きます。</translation>
    </message>
    <message>
        <source>None at the moment</source>
        <translation>今はありません</translation>
    </message>
</context>
<context>
    <name>ninegrid::NotesDrill</name>
    <message>
        <source>A candidate is a digit that is not yet in the cell’s row, column or box.</source>
        <translation>候補とは、そのマスの行・列・ブロックにまだない数字のことです。</translation>
    </message>
    <message numerus="yes">
        <source>Count from 1 to 9, and look for each digit in the tinted row, column and box. You have %n more to find.</source>
        <translation>
            <numerusform>1から9まで数えながら、色の付いた行・列・ブロックで各数字を探しましょう。候補はあと%n個あります。</numerusform>
        </translation>
    </message>
    <message>
        <source>The candidates are %1. Every other digit is already in this cell’s row, column or box.</source>
        <extracomment>%1 lists digits.</extracomment>
        <translation>候補は%1です。ほかの数字はどれも、このマスの行・列・ブロックにすでにあります。</translation>
    </message>
    <message>
        <source>Press each digit that could go in %1, to write it there as a note.</source>
        <extracomment>%1 is a cell: &quot;row 3, column 5&quot;.</extracomment>
        <translation>%1に入りうる数字をすべて押して、メモに書きましょう。</translation>
    </message>
    <message>
        <source>Select the cell in %1 first.</source>
        <extracomment>%1 is a cell: &quot;row 3, column 5&quot;.</extracomment>
        <translation>まず%1のマスを選んでください。</translation>
    </message>
</context>
<context>
    <name>ninegrid::Notice</name>
    <message>
        <source>Dismiss</source>
        <translation>閉じる</translation>
    </message>
</context>
<context>
    <name>ninegrid::OtherHosts</name>
    <message>
        <source>%1 is waiting alone at another table. One of you can join the other.</source>
        <extracomment>%1 is a player&apos;s name.</extracomment>
        <translation>%1が別のテーブルでひとりで待っています。どちらかが相手のテーブルに参加できます。</translation>
    </message>
    <message>
        <source>Join that table</source>
        <translation>そちらに参加</translation>
    </message>
</context>
<context>
    <name>ninegrid::PadKey</name>
    <message numerus="yes">
        <source>%n missing</source>
        <translation>
            <numerusform>残り%n個</numerusform>
        </translation>
    </message>
    <message>
        <source>none missing, but some clash</source>
        <translation>不足はありませんが、重複があります</translation>
    </message>
</context>
<context>
    <name>ninegrid::Page</name>
    <message>
        <source>Back</source>
        <translation>戻る</translation>
    </message>
</context>
<context>
    <name>ninegrid::PagePreview</name>
    <message>
        <source>Preview of the first page</source>
        <translation>最初のページのプレビュー</translation>
    </message>
</context>
<context>
    <name>ninegrid::PageWords</name>
    <message>
        <source>Your name</source>
        <translation>あなたの名前</translation>
    </message>
    <message>
        <source>Table code</source>
        <translation>テーブルのコード</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>参加</translation>
    </message>
    <message>
        <source>Only watch</source>
        <translation>観戦のみ</translation>
    </message>
    <message>
        <source>Type your name, and race the others at Sudoku.</source>
        <translation>名前を入力して、みんなとナンプレで競走しましょう。</translation>
    </message>
    <message>
        <source>Joining…</source>
        <translation>参加しています…</translation>
    </message>
    <message>
        <source>Join again</source>
        <translation>もう一度参加</translation>
    </message>
    <message>
        <source>Your seat is open in another tab or on another device.</source>
        <translation>あなたの席は別のタブか端末で開かれています。</translation>
    </message>
    <message>
        <source>Reconnecting to the host…</source>
        <translation>ホストに再接続中…</translation>
    </message>
    <message>
        <source>Reconnecting… Play on: your moves will be sent.</source>
        <translation>再接続中です…そのまま続けてください。入力は後で送信されます。</translation>
    </message>
    <message>
        <source>Stay here. Your finish is sent as soon as the connection is back.</source>
        <translation>このままお待ちください。接続が戻りしだい完成を送信します。</translation>
    </message>
    <message>
        <source>The host cannot be reached. Keep this page open, and it comes back by itself.</source>
        <translation>ホストにつながりません。このページを開いたままにすると、自動でつなぎ直します。</translation>
    </message>
    <message>
        <source>%1’s table</source>
        <translation>%1のテーブル</translation>
    </message>
    <message>
        <source>The first to fill the grid wins. A digit that clashes is refused; other wrong digits are not pointed out.</source>
        <translation>最初に盤面を埋めた人が勝ちです。重複する数字は入力できず、それ以外の間違いは示されません。</translation>
    </message>
    <message>
        <source>%1 (you)</source>
        <translation>%1（あなた）</translation>
    </message>
    <message>
        <source>Rating %1</source>
        <translation>レート %1</translation>
    </message>
    <message>
        <source>head start %1</source>
        <translation>ハンデ%1</translation>
    </message>
    <message>
        <source>Head start: %1</source>
        <translation>ハンデ：%1</translation>
    </message>
    <message>
        <source>helping hand</source>
        <translation>おたすけ</translation>
    </message>
    <message>
        <source>Helping hand</source>
        <translation>おたすけ</translation>
    </message>
    <message>
        <source>Wrong digits are marked at once, and Hint shows where to look.</source>
        <translation>間違った数字にすぐ印が付き、「ヒント」が見る場所を教えます。</translation>
    </message>
    <message>
        <source>Your seat</source>
        <translation>あなたの席</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>準備完了</translation>
    </message>
    <message>
        <source>Not ready</source>
        <translation>準備中</translation>
    </message>
    <message>
        <source>Away</source>
        <translation>不在</translation>
    </message>
    <message>
        <source>Watching</source>
        <translation>観戦中</translation>
    </message>
    <message>
        <source>Waiting for a seat</source>
        <translation>空席待ち</translation>
    </message>
    <message>
        <source>Take a seat</source>
        <translation>席に着く</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>退席</translation>
    </message>
    <message>
        <source>Waiting for another player</source>
        <translation>ほかのプレイヤーを待っています</translation>
    </message>
    <message>
        <source>Waiting for %1</source>
        <translation>%1を待っています</translation>
    </message>
    <message>
        <source>Everyone else is ready</source>
        <translation>ほかの全員が準備完了です</translation>
    </message>
    <message>
        <source>Waiting half a minute for %1. Then the race starts without them.</source>
        <translation>%1を30秒待ちます。戻らなければ、そのままレースを始めます。</translation>
    </message>
    <message>
        <source>The host has been asked to give you your seat back</source>
        <translation>席を戻すようホストに依頼しました</translation>
    </message>
    <message>
        <source>Sudoku board</source>
        <translation>ナンプレの盤面</translation>
    </message>
    <message>
        <source>Row %1, column %2: %3</source>
        <translation>%1行%2列：%3</translation>
    </message>
    <message>
        <source>%1, given</source>
        <translation>%1、初期数字</translation>
    </message>
    <message>
        <source>%1, entered</source>
        <translation>%1、入力済み</translation>
    </message>
    <message>
        <source>notes %1</source>
        <translation>メモ %1</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>空き</translation>
    </message>
    <message>
        <source>wrong</source>
        <translation>間違い</translation>
    </message>
    <message>
        <source>%1, still missing: %2</source>
        <translation>%1、残り%2個</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>消す</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>メモ</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>元に戻す</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>進む</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>ヒント</translation>
    </message>
    <message>
        <source>Resign</source>
        <translation>リタイア</translation>
    </message>
    <message>
        <source>Give up this race?</source>
        <translation>このレースをリタイアしますか？</translation>
    </message>
    <message>
        <source>Yes, resign</source>
        <translation>リタイアする</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Go!</source>
        <translation>スタート！</translation>
    </message>
    <message>
        <source>That digit is given, and cannot be changed.</source>
        <translation>これは初期数字なので変更できません。</translation>
    </message>
    <message>
        <source>Refused: it clashes with row %1, column %2.</source>
        <translation>%1行%2列と重複するため入力できません。</translation>
    </message>
    <message>
        <source>Refused: it does not fit the cage’s sum.</source>
        <translation>入力できません：ケージの合計に合いません。</translation>
    </message>
    <message>
        <source>A digit that clashes is refused. If you are stuck, something you wrote earlier is wrong.</source>
        <translation>重複する数字は入力できません。行き詰まったら、前に書いた数字が間違っています。</translation>
    </message>
    <message>
        <source>You have used up the moves that one race allows.</source>
        <translation>1レースで使える手数を使い切りました。</translation>
    </message>
    <message>
        <source>That digit is wrong.</source>
        <translation>その数字は間違いです。</translation>
    </message>
    <message>
        <source>This digit is wrong. Erase it first.</source>
        <translation>この数字は間違いです。まず消しましょう。</translation>
    </message>
    <message>
        <source>Try this cell next.</source>
        <translation>次はこのマスを考えてみましょう。</translation>
    </message>
    <message>
        <source>Still there? Tap within a minute, or you are out.</source>
        <translation>まだいますか？1分以内にタップしないと脱落します。</translation>
    </message>
    <message>
        <source>The last minute is running.</source>
        <translation>最後の1分に入っています。</translation>
    </message>
    <message>
        <source>%1 is in the lead.</source>
        <translation>%1がリードしています。</translation>
    </message>
    <message>
        <source>You are in the lead.</source>
        <translation>あなたがリードしています。</translation>
    </message>
    <message>
        <source>%1 finishes %2.</source>
        <translation>%1が%2でゴール。</translation>
    </message>
    <message>
        <source>You are %1, in %2!</source>
        <translation>%2でゴール、%1です！</translation>
    </message>
    <message>
        <source>The result comes when the others are done.</source>
        <translation>ほかの人が終わると結果が出ます。</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>進み具合</translation>
    </message>
    <message>
        <source>You won!</source>
        <translation>あなたの勝ちです！</translation>
    </message>
    <message>
        <source>%1 won</source>
        <translation>%1の勝ち</translation>
    </message>
    <message>
        <source>First place is shared</source>
        <translation>同率1位</translation>
    </message>
    <message>
        <source>Race abandoned</source>
        <translation>レース中止</translation>
    </message>
    <message>
        <source>Finished in %1</source>
        <translation>%1でゴール</translation>
    </message>
    <message>
        <source>Ran out of time</source>
        <translation>時間切れ</translation>
    </message>
    <message>
        <source>Resigned at %1</source>
        <translation>%1でリタイア</translation>
    </message>
    <message>
        <source>Idle, out at %1</source>
        <translation>無操作のため%1で脱落</translation>
    </message>
    <message>
        <source>Disqualified: too fast</source>
        <translation>失格：速すぎます</translation>
    </message>
    <message>
        <source>%1/%2 right</source>
        <translation>正解 %1/%2</translation>
    </message>
    <message>
        <source>Your rating: %1 (%2)</source>
        <translation>あなたのレート：%1（%2）</translation>
    </message>
    <message>
        <source>Unrated, because the race was interrupted.</source>
        <translation>レースが中断されたため、レート対象外です。</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>再戦</translation>
    </message>
    <message>
        <source>Next race</source>
        <translation>次のレース</translation>
    </message>
    <message>
        <source>New cup</source>
        <translation>新しいカップ</translation>
    </message>
    <message>
        <source>Cup race %1 of %2</source>
        <translation>カップ 第%1戦（全%2戦）</translation>
    </message>
    <message>
        <source>The cup after race %1 of %2</source>
        <translation>カップ 第%1戦終了時（全%2戦）</translation>
    </message>
    <message>
        <source>The cup’s final standings</source>
        <translation>カップの最終順位</translation>
    </message>
    <message>
        <source>Points at this table</source>
        <translation>このテーブルの得点</translation>
    </message>
    <message>
        <source>%1 wins the cup!</source>
        <translation>%1がカップを獲得！</translation>
    </message>
    <message>
        <source>%1 share the cup!</source>
        <translation>%1が同点でカップを獲得！</translation>
    </message>
    <message>
        <source>This race started while you were away. You are in the next one.</source>
        <translation>不在の間にこのレースが始まりました。次のレースから参加できます。</translation>
    </message>
    <message>
        <source>The end of the cup</source>
        <translation>カップ終了</translation>
    </message>
    <message>
        <source>The last race</source>
        <translation>最終レース</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>ゲスト</translation>
    </message>
    <message>
        <source>Play here</source>
        <translation>ここで続ける</translation>
    </message>
    <message>
        <source>The table evens out the head starts after each race.</source>
        <translation>ハンデはレースごとに自動で調整されます。</translation>
    </message>
    <message>
        <source>A head start gives extra digits. Everyone may finish, unless the host allows only one more minute. Nothing is rated.</source>
        <translation>ハンデがあると初期数字が増えます。ホストが残り1分にしない限り、全員が最後まで解けます。レート対象外です。</translation>
    </message>
    <message>
        <source>With equal points, the better place in the last race decides.</source>
        <translation>同点の場合は、直前のレースの順位で決まります。</translation>
    </message>
    <message>
        <source>You win the cup!</source>
        <translation>あなたがカップを獲得！</translation>
    </message>
</context>
<context>
    <name>ninegrid::PauseCover</name>
    <message>
        <source>%1
challenges you!</source>
        <extracomment>%1 is a player&apos;s name. Keep a line break, since a name may be long.</extracomment>
        <translation>%1
からの挑戦です！</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>一時停止中</translation>
    </message>
    <message>
        <source>The time to beat is %1.</source>
        <translation>目標タイムは%1です。</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>スタート</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>再開</translation>
    </message>
</context>
<context>
    <name>ninegrid::Places</name>
    <message>
        <source>R%1C%2</source>
        <extracomment>A cell&apos;s short name: R for row, C for column.</extracomment>
        <translation>R%1C%2</translation>
    </message>
    <message>
        <source>row %1, column %2</source>
        <translation>%1行%2列</translation>
    </message>
    <message>
        <source>box %1</source>
        <extracomment>The names of rows, columns and boxes stand inside sentences, mostly after &quot;in&quot;.</extracomment>
        <translation>ブロック%1</translation>
    </message>
    <message>
        <source>row %1</source>
        <translation>%1行目</translation>
    </message>
    <message>
        <source>column %1</source>
        <translation>%1列目</translation>
    </message>
    <message>
        <source>rows %1</source>
        <extracomment>%1 is a list of numbers, such as &quot;2 and 5&quot;.</extracomment>
        <translation>%1行目</translation>
    </message>
    <message>
        <source>columns %1</source>
        <extracomment>%1 is a list of numbers, such as &quot;2 and 5&quot;.</extracomment>
        <translation>%1列目</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <extracomment>Digits, then the cells that they are in: &quot;4 and 7 in R1C2&quot;.</extracomment>
        <translation>%2の%1</translation>
    </message>
    <message>
        <source>%1; %2</source>
        <extracomment>Joins two lists: &quot;4 in R1C2; 7 in R1C5 and R1C6&quot;.</extracomment>
        <translation>%1と、%2</translation>
    </message>
    <message>
        <source>, </source>
        <extracomment>Separates the items of a list.</extracomment>
        <translation>、</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <extracomment>%1 is a list of digits, cells or lines, and %2 its last item.</extracomment>
        <translation>%1、%2</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation>%1または%2</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <extracomment>Two whole sentences, one after the other.</extracomment>
        <translation>%1%2</translation>
    </message>
    <message>
        <source>the region of %1</source>
        <extracomment>%1 is a cell&apos;s short name.</extracomment>
        <translation>%1の領域</translation>
    </message>
    <message>
        <source>the diagonal through %1</source>
        <translation>%1を通る対角線</translation>
    </message>
    <message>
        <source>the shaded area of %1</source>
        <translation>%1の網掛けエリア</translation>
    </message>
    <message>
        <source>the %1 cage at %2</source>
        <extracomment>%1 is the cage&apos;s sum, and %2 a cell&apos;s short name.</extracomment>
        <translation>%2にある合計%1のケージ</translation>
    </message>
    <message>
        <source>the regions of %1</source>
        <extracomment>%1 lists cells, one of each region.</extracomment>
        <translation>%1の各領域</translation>
    </message>
    <message>
        <source>in %1</source>
        <extracomment>Read aloud for a cell. %1 is &quot;the 12 cage at R1C3&quot;, &quot;the region of R4C1&quot; or &quot;the diagonal through R1C1&quot;.</extracomment>
        <translation>%1内</translation>
    </message>
</context>
<context>
    <name>ninegrid::PlayActions</name>
    <message>
        <source>Notes</source>
        <comment>key</comment>
        <translation>メモ</translation>
    </message>
    <message>
        <source>Write notes</source>
        <translation>メモを書く</translation>
    </message>
    <message>
        <source>Erase</source>
        <comment>key</comment>
        <translation>消す</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>消す</translation>
    </message>
    <message>
        <source>Undo</source>
        <comment>key</comment>
        <extracomment>The labels under the icons have room for about nine letters.</extracomment>
        <translation>戻す</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>元に戻す</translation>
    </message>
    <message>
        <source>Redo</source>
        <comment>key</comment>
        <translation>進む</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>やり直す</translation>
    </message>
    <message>
        <source>Colour</source>
        <comment>key</comment>
        <translation>色</translation>
    </message>
    <message>
        <source>Mark cells with colours</source>
        <translation>マスに色を付ける</translation>
    </message>
    <message>
        <source>Check</source>
        <comment>key</comment>
        <translation>チェック</translation>
    </message>
    <message>
        <source>Check my digits</source>
        <translation>数字をチェック</translation>
    </message>
    <message>
        <source>Hint</source>
        <comment>key</comment>
        <translation>ヒント</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>ヒント</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>一時停止</translation>
    </message>
    <message>
        <source>All notes</source>
        <comment>key</comment>
        <translation>全メモ</translation>
    </message>
    <message>
        <source>Corner</source>
        <comment>key</comment>
        <translation>隅</translation>
    </message>
    <message>
        <source>Write corner marks</source>
        <translation>隅のメモを書く</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>ツール</translation>
    </message>
    <message>
        <source>Live candidates</source>
        <translation>候補の自動更新</translation>
    </message>
    <message>
        <source>Colour single notes</source>
        <translation>メモに色を付ける</translation>
    </message>
    <message>
        <source>Show one digit’s notes</source>
        <translation>ひとつの数字のメモを表示</translation>
    </message>
    <message>
        <source>Show cells with two notes</source>
        <translation>メモが2つのマスを表示</translation>
    </message>
    <message>
        <source>Bookmark</source>
        <translation>しおり</translation>
    </message>
    <message>
        <source>Return to the bookmark</source>
        <translation>しおりに戻る</translation>
    </message>
    <message>
        <source>Finish the last singles</source>
        <translation>残りのシングルを埋める</translation>
    </message>
    <message>
        <source>Fill in all candidates as notes</source>
        <translation>すべての候補をメモ</translation>
    </message>
    <message>
        <source>Reveal the selected cell</source>
        <translation>選択したマスの答えを見る</translation>
    </message>
    <message>
        <source>Give up and see the solution</source>
        <translation>あきらめて解答を見る</translation>
    </message>
    <message>
        <source>List the steps available now</source>
        <translation>今使えるステップを一覧表示</translation>
    </message>
    <message>
        <source>Notes and colours</source>
        <translation>メモと色</translation>
    </message>
</context>
<context>
    <name>ninegrid::PlayArea</name>
    <message>
        <source>%1: on</source>
        <extracomment>Read aloud. %1 is a mode, such as &quot;Write notes&quot;.</extracomment>
        <translation>%1：オン</translation>
    </message>
    <message>
        <source>%1: off</source>
        <translation>%1：オフ</translation>
    </message>
    <message>
        <source>A bold digit is given, and stays. Select an empty cell to write in.</source>
        <translation>太字は初期数字なので変えられません。空いているマスを選んでください。</translation>
    </message>
</context>
<context>
    <name>ninegrid::PlayTools</name>
    <message>
        <source>Live candidates are on.</source>
        <translation>候補の自動更新はオンです。</translation>
    </message>
    <message>
        <source>Live candidates are off.</source>
        <translation>候補の自動更新はオフです。</translation>
    </message>
    <message>
        <source>Bookmark set. R returns to it, and B removes it.</source>
        <translation>しおりを付けました。Rで戻り、Bで外します。</translation>
    </message>
    <message>
        <source>Bookmark removed.</source>
        <translation>しおりを外しました。</translation>
    </message>
    <message>
        <source>Press the digit whose notes you want to see.</source>
        <translation>メモを見たい数字を押してください。</translation>
    </message>
    <message>
        <source>A digit colours its note. Press it again for the next colour.</source>
        <translation>数字を押すとそのメモに色が付きます。もう一度押すと次の色になります。</translation>
    </message>
    <message>
        <source>Showing only cells with two notes.</source>
        <translation>メモが2つのマスだけを表示しています。</translation>
    </message>
    <message>
        <source>Only singles are left.</source>
        <translation>残りはシングルだけです。</translation>
    </message>
    <message>
        <source>Finish</source>
        <extracomment>A button: write all the remaining digits.</extracomment>
        <translation>埋める</translation>
    </message>
    <message numerus="yes">
        <source>Candidates were added to your own notes in %n cell(s).</source>
        <translation>
            <numerusform>%nマスで、あなたのメモに候補を追加しました。</numerusform>
        </translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>元に戻す</translation>
    </message>
    <message>
        <source>Showing only cells with %1 and one other note. Press another digit to see it, or close this to write again.</source>
        <translation>メモが%1ともう1つだけのマスを表示しています。別の数字を押すと切り替わり、これを閉じると入力に戻ります。</translation>
    </message>
    <message>
        <source>Showing only the notes of %1. Press another digit to see it, or close this to write again.</source>
        <translation>%1のメモだけを表示しています。別の数字を押すと切り替わり、これを閉じると入力に戻ります。</translation>
    </message>
</context>
<context>
    <name>ninegrid::Playback</name>
    <message>
        <source>Pause</source>
        <extracomment>Buttons that start and stop the replay.</extracomment>
        <translation>一時停止</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>再生</translation>
    </message>
</context>
<context>
    <name>ninegrid::Podium</name>
    <message>
        <source>%1 wins the cup!</source>
        <extracomment>%1 is a player&apos;s name, or in the second sentence a list of names.</extracomment>
        <translation>%1がカップを獲得！</translation>
    </message>
    <message>
        <source>%1 share the cup!</source>
        <translation>%1が同点でカップを獲得！</translation>
    </message>
    <message>
        <source>You win the cup!</source>
        <translation>あなたがカップを獲得！</translation>
    </message>
</context>
<context>
    <name>ninegrid::PrintChoice</name>
    <message>
        <source>Symmetric givens</source>
        <translation>初期数字を対称に</translation>
    </message>
    <message>
        <source>Givens only</source>
        <translation>初期数字のみ</translation>
    </message>
    <message>
        <source>What to print</source>
        <translation>印刷する内容</translation>
    </message>
    <message>
        <source>Number of puzzles</source>
        <translation>問題数</translation>
    </message>
    <message>
        <source>Variant</source>
        <translation>バリエーション</translation>
    </message>
    <message>
        <source>From puzzle %1 on, in the order of the list.</source>
        <extracomment>%1 is a puzzle&apos;s number in a collection.</extracomment>
        <translation>問題%1から、一覧の順に印刷します。</translation>
    </message>
    <message>
        <source>The current game</source>
        <translation>現在のゲーム</translation>
    </message>
    <message>
        <source>New puzzles: %1</source>
        <extracomment>%1 is a level, such as Easy.</extracomment>
        <translation>新しい問題：%1</translation>
    </message>
    <message>
        <source>New puzzles: all levels</source>
        <translation>新しい問題：全レベル</translation>
    </message>
    <message>
        <source>The open collection</source>
        <translation>開いている問題集</translation>
    </message>
</context>
<context>
    <name>ninegrid::PrintPage</name>
    <message>
        <source>Print</source>
        <translation>印刷</translation>
    </message>
    <message>
        <source>Puzzles on a page</source>
        <translation>1ページの問題数</translation>
    </message>
    <message>
        <source>Paper</source>
        <extracomment>Letter is the American paper size.</extracomment>
        <translation>用紙</translation>
    </message>
    <message>
        <source>Letter</source>
        <translation>レター</translation>
    </message>
    <message>
        <source>Add solutions</source>
        <translation>解答を付ける</translation>
    </message>
    <message>
        <source>Save PDF…</source>
        <translation>PDFを保存…</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>印刷…</translation>
    </message>
    <message numerus="yes">
        <source>%n page(s)</source>
        <translation>
            <numerusform>%nページ</numerusform>
        </translation>
    </message>
    <message>
        <source>Printing failed. Check the printer, or save a PDF instead.</source>
        <translation>印刷できませんでした。プリンターを確認するか、PDFを保存してください。</translation>
    </message>
    <message>
        <source>Sent to the printer.</source>
        <translation>プリンターに送信しました。</translation>
    </message>
    <message>
        <source>Making puzzles: %1%</source>
        <extracomment>%1 is a percentage.</extracomment>
        <translation>作成中：%1%</translation>
    </message>
    <message>
        <source>The clock runs while the preview shows your game.</source>
        <translation>プレビューにゲームが表示されている間、タイマーは進みます。</translation>
    </message>
    <message>
        <source>The preview hides the digits of an unfinished game, because its clock is stopped. The print will have them.</source>
        <translation>途中のゲームはタイマーが止まっているため、プレビューでは数字を隠しています。印刷には数字が入ります。</translation>
    </message>
</context>
<context>
    <name>ninegrid::ProgressChart</name>
    <message>
        <source>Right cells over time</source>
        <translation>正解マス数の推移</translation>
    </message>
</context>
<context>
    <name>ninegrid::ProgressPages</name>
    <message>
        <source>This puzzle is among your unfinished games. Finish or delete that game first.</source>
        <translation>この問題は途中のゲームにあります。先にそのゲームを終えるか削除してください。</translation>
    </message>
    <message>
        <source>The moves of this game were not kept, so it has no review.</source>
        <translation>このゲームは手順が残っていないため、振り返りはありません。</translation>
    </message>
    <message>
        <source>The file with this game&apos;s moves is missing or damaged, so the game has no review.</source>
        <translation>このゲームの手順ファイルがないか壊れているため、振り返りはできません。</translation>
    </message>
</context>
<context>
    <name>ninegrid::ProgressStrip</name>
    <message>
        <source>Progress</source>
        <translation>進み具合</translation>
    </message>
    <message>
        <source>Finished %1</source>
        <extracomment>States of a seat in the strip under the board, with room for about 18 letters. %1 is a time.</extracomment>
        <translation>ゴール %1</translation>
    </message>
    <message>
        <source>Disqualified</source>
        <translation>失格</translation>
    </message>
    <message>
        <source>Left</source>
        <extracomment>The player has left the table.</extracomment>
        <translation>退席</translation>
    </message>
    <message>
        <source>Resigned</source>
        <translation>リタイア</translation>
    </message>
    <message>
        <source>Out: idle</source>
        <extracomment>The player is out of the race for giving no input.</extracomment>
        <translation>脱落：無操作</translation>
    </message>
    <message>
        <source>Connection lost</source>
        <translation>接続切れ</translation>
    </message>
</context>
<context>
    <name>ninegrid::PuzzleCommands</name>
    <message>
        <source>There is nothing to paste. Copy a puzzle or its link first.</source>
        <translation>貼り付けるものがありません。先に問題かリンクをコピーしてください。</translation>
    </message>
    <message>
        <source>The grid is already full.</source>
        <translation>盤面はすでに埋まっています。</translation>
    </message>
    <message>
        <source>The link is copied.</source>
        <translation>リンクをコピーしました。</translation>
    </message>
    <message>
        <source>The puzzle is copied.</source>
        <translation>問題をコピーしました。</translation>
    </message>
    <message>
        <source>The ghost in the link is damaged, so the puzzle opens without it. Copy the whole link again.</source>
        <translation>リンクのゴーストが壊れているため、ゴーストなしで開きます。リンク全体をもう一度コピーしてください。</translation>
    </message>
    <message>
        <source>The ghost in the link needs a newer Ninegrid, so the puzzle opens without it.</source>
        <translation>リンクのゴーストには新しいNinegridが必要なため、ゴーストなしで開きます。</translation>
    </message>
    <message>
        <source>The link is copied. It opens in any web browser.</source>
        <translation>リンクをコピーしました。どのブラウザーでも開けます。</translation>
    </message>
    <message>
        <source>The position is copied.</source>
        <translation>盤面をコピーしました。</translation>
    </message>
</context>
<context>
    <name>ninegrid::PuzzleOpener</name>
    <message>
        <source>Open one file at a time.</source>
        <translation>ファイルは1つずつ開いてください。</translation>
    </message>
    <message>
        <source>%1 was not opened. %2</source>
        <extracomment>%1 is a file&apos;s name, and %2 a sentence that says why.</extracomment>
        <translation>%1を開けませんでした。%2</translation>
    </message>
    <message>
        <source>Looking for puzzles…</source>
        <extracomment>%1 is a file&apos;s name.</extracomment>
        <translation>問題を探しています…</translation>
    </message>
    <message>
        <source>Reading %1…</source>
        <translation>%1を読み込んでいます…</translation>
    </message>
    <message>
        <source>Nothing was opened. %1</source>
        <extracomment>%1 is a sentence that says why.</extracomment>
        <translation>開けませんでした。%1</translation>
    </message>
</context>
<context>
    <name>ninegrid::PuzzleSaver</name>
    <message>
        <source>Givens only</source>
        <translation>初期数字のみ</translation>
    </message>
    <message>
        <source>Links, givens only</source>
        <translation>リンク（初期数字のみ）</translation>
    </message>
    <message>
        <source>Nothing was saved: each puzzle seems to have a rule that Ninegrid cannot read.</source>
        <translation>何も保存されませんでした。どの問題にも、Ninegridが読めないルールがあるようです。</translation>
    </message>
    <message>
        <source>Nothing was saved: Solo cannot hold this puzzle&apos;s rules. Save it as a link instead.</source>
        <translation>何も保存されませんでした。Solo形式ではこの問題のルールを表せません。代わりにリンクとして保存してください。</translation>
    </message>
</context>
<context>
    <name>ninegrid::RaceNews</name>
    <message>
        <source>One minute to go!</source>
        <translation>残り1分！</translation>
    </message>
    <message>
        <source>%1 finishes %2.</source>
        <translation>%1が%2でゴール。</translation>
    </message>
    <message>
        <source>%1 is out of the race.</source>
        <extracomment>%1 is the name of a player who has resigned, gone idle or been disqualified.</extracomment>
        <translation>%1がレースから外れました。</translation>
    </message>
    <message>
        <source>You take the lead!</source>
        <extracomment>%1 is a player&apos;s name.</extracomment>
        <translation>あなたがトップに！</translation>
    </message>
    <message>
        <source>%1 takes the lead.</source>
        <translation>%1がトップに。</translation>
    </message>
    <message>
        <source>The host is back.</source>
        <translation>ホストが復帰しました。</translation>
    </message>
    <message>
        <source>Less than a minute to go!</source>
        <translation>残り1分を切りました！</translation>
    </message>
    <message>
        <source>The last minute is running.</source>
        <translation>最後の1分に入っています。</translation>
    </message>
    <message>
        <source>You finish %1.</source>
        <extracomment>In the first sentence %1 is a place such as &quot;1st&quot;. In the second it is a player&apos;s name, and %2 the place.</extracomment>
        <translation>あなたは%1でゴール。</translation>
    </message>
</context>
<context>
    <name>ninegrid::RacePage</name>
    <message>
        <source>You have used up the moves that one race allows.</source>
        <translation>1レースで使える手数を使い切りました。</translation>
    </message>
    <message>
        <source>Refused: it clashes with row %1, column %2.</source>
        <translation>%1行%2列と重複するため入力できません。</translation>
    </message>
    <message>
        <source>Give up this race?</source>
        <translation>このレースをリタイアしますか？</translation>
    </message>
    <message>
        <source>Yes, resign</source>
        <translation>リタイアする</translation>
    </message>
    <message>
        <source>Go!</source>
        <translation>スタート！</translation>
    </message>
    <message>
        <source>Not ready</source>
        <translation>準備中</translation>
    </message>
    <message>
        <source>Resign</source>
        <translation>リタイア</translation>
    </message>
    <message>
        <source>Still there? Press a key or click within a minute, or you are out.</source>
        <translation>1分以内にキーを押すかクリックしないと脱落します。</translation>
    </message>
    <message>
        <source>Reconnecting… Play on: your moves will be sent.</source>
        <translation>再接続中です…そのまま続けてください。入力は後で送信されます。</translation>
    </message>
    <message>
        <source>Finish solo</source>
        <translation>ひとりで続ける</translation>
    </message>
    <message>
        <source>Last minute</source>
        <extracomment>%1 is the longest that a race may last: 15:00.</extracomment>
        <translation>残り1分</translation>
    </message>
    <message>
        <source>Limit %1</source>
        <translation>制限 %1</translation>
    </message>
    <message>
        <source>no connection</source>
        <translation>接続なし</translation>
    </message>
    <message>
        <source>unrated</source>
        <translation>レート対象外</translation>
    </message>
    <message>
        <source>A digit that clashes is refused. If you are stuck, something you wrote earlier is wrong.</source>
        <translation>重複する数字は入力できません。行き詰まったら、前に書いた数字が間違っています。</translation>
    </message>
    <message numerus="yes">
        <source>%n watching</source>
        <translation>
            <numerusform>観戦%n人</numerusform>
        </translation>
    </message>
    <message>
        <source>Refused: it does not fit the cage’s sum.</source>
        <translation>入力できません：ケージの合計に合いません。</translation>
    </message>
    <message>
        <source>interrupted</source>
        <translation>中断あり</translation>
    </message>
    <message>
        <source>The digit in %1 is wrong. Erase it first.</source>
        <extracomment>%1 is a cell: &quot;row 3, column 5&quot;.</extracomment>
        <translation>%1の数字は間違いです。まず消しましょう。</translation>
    </message>
    <message>
        <source>Try %1 next.</source>
        <translation>次は%1を考えてみましょう。</translation>
    </message>
    <message>
        <source>That digit is wrong.</source>
        <translation>その数字は間違いです。</translation>
    </message>
</context>
<context>
    <name>ninegrid::RaceView</name>
    <message>
        <source>Leave this table before you join another.</source>
        <translation>別のテーブルに参加する前に、このテーブルを退席してください。</translation>
    </message>
    <message>
        <source>Joining %1…</source>
        <translation>%1に接続中…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Race: %1</source>
        <translation>レース：%1</translation>
    </message>
    <message>
        <source>Race</source>
        <extracomment>The window&apos;s title. %1 is a level.</extracomment>
        <translation>レース</translation>
    </message>
    <message>
        <source>Your race is back. The clock has run on.</source>
        <translation>レースに戻りました。時計は進んでいます。</translation>
    </message>
    <message>
        <source>Your table is open again.</source>
        <translation>テーブルを再開しました。</translation>
    </message>
</context>
<context>
    <name>ninegrid::RaceWords</name>
    <message>
        <source>%1 (you)</source>
        <extracomment>%1 is the player&apos;s own name, in a list of seats.</extracomment>
        <translation>%1（あなた）</translation>
    </message>
    <message>
        <source>Beginner</source>
        <extracomment>The four strengths of a bot, on buttons with room for about ten letters.</extracomment>
        <translation>初心者</translation>
    </message>
    <message>
        <source>Casual</source>
        <translation>中級者</translation>
    </message>
    <message>
        <source>Skilled</source>
        <translation>上級者</translation>
    </message>
    <message>
        <source>Master</source>
        <translation>名人</translation>
    </message>
    <message>
        <source>%1 bot</source>
        <extracomment>The name of a computer player. %1 is its strength, such as &quot;Master&quot;.</extracomment>
        <translation>%1ボット</translation>
    </message>
    <message>
        <source>1st</source>
        <extracomment>Places in a race, in at most four characters.</extracomment>
        <translation>1位</translation>
    </message>
    <message>
        <source>2nd</source>
        <translation>2位</translation>
    </message>
    <message>
        <source>3rd</source>
        <translation>3位</translation>
    </message>
    <message>
        <source>4th</source>
        <translation>4位</translation>
    </message>
    <message>
        <source>Rating %1</source>
        <extracomment>A player&apos;s Elo rating.</extracomment>
        <translation>レート %1</translation>
    </message>
    <message numerus="yes">
        <source>%n right</source>
        <extracomment>How many of the 81 squares hold the right digit.</extracomment>
        <translation>
            <numerusform>正解%nマス</numerusform>
        </translation>
    </message>
    <message>
        <source>Ran out of time</source>
        <translation>時間切れ</translation>
    </message>
    <message>
        <source>Finished in %1</source>
        <translation>%1でゴール</translation>
    </message>
    <message>
        <source>Resigned at %1</source>
        <extracomment>%1 is a time on the race clock.</extracomment>
        <translation>%1でリタイア</translation>
    </message>
    <message>
        <source>Idle, out at %1</source>
        <extracomment>The player gave no input for five minutes. %1 is a time on the race clock.</extracomment>
        <translation>無操作のため%1で脱落</translation>
    </message>
    <message>
        <source>Disqualified: too fast</source>
        <translation>失格：速すぎます</translation>
    </message>
    <message>
        <source>Race abandoned</source>
        <translation>レース中止</translation>
    </message>
    <message>
        <source>Nobody won</source>
        <translation>勝者なし</translation>
    </message>
    <message>
        <source>First place is shared</source>
        <translation>同率1位</translation>
    </message>
    <message>
        <source>You won!</source>
        <extracomment>%1 is a player&apos;s name.</extracomment>
        <translation>あなたの勝ちです！</translation>
    </message>
    <message>
        <source>%1 won</source>
        <translation>%1の勝ち</translation>
    </message>
    <message>
        <source>Race records</source>
        <translation>レース記録</translation>
    </message>
    <message>
        <source>%1/%2 right</source>
        <extracomment>%1 of the %2 squares that a player had to fill hold the right digit.</extracomment>
        <translation>正解 %1/%2</translation>
    </message>
    <message>
        <source>head start %1</source>
        <extracomment>%1 is a number of extra givens.</extracomment>
        <translation>ハンデ%1</translation>
    </message>
    <message>
        <source>Friendly</source>
        <extracomment>A kind of table, with head starts and no rating.</extracomment>
        <translation>フレンドリー</translation>
    </message>
    <message>
        <source>about %1</source>
        <extracomment>%1 is the time that a bot typically needs, such as 4:30.</extracomment>
        <translation>約%1</translation>
    </message>
    <message>
        <source>Player</source>
        <extracomment>The name of a player who has not chosen one.</extracomment>
        <translation>プレイヤー</translation>
    </message>
    <message>
        <source>helping hand</source>
        <extracomment>Help for a young player: wrong digits are marked, and Hint points at a cell.</extracomment>
        <translation>おたすけ</translation>
    </message>
    <message>
        <source>%1 has sat down, so everyone confirms again.</source>
        <extracomment>In these sentences %1 is a player&apos;s name.</extracomment>
        <translation>%1が席に着いたので、全員がもう一度確認します。</translation>
    </message>
    <message>
        <source>%1 has left, so everyone confirms again.</source>
        <translation>%1が退席したので、全員がもう一度確認します。</translation>
    </message>
    <message>
        <source>%1 has a new name, so everyone confirms again.</source>
        <translation>%1の名前が変わったので、全員がもう一度確認します。</translation>
    </message>
    <message>
        <source>%1 has another head start, so everyone confirms again.</source>
        <translation>%1のハンデが変わったので、全員がもう一度確認します。</translation>
    </message>
    <message>
        <source>The helping hand has changed for %1, so everyone confirms again.</source>
        <translation>%1のおたすけの設定が変わったので、全員がもう一度確認します。</translation>
    </message>
    <message>
        <source>The host has changed the next race, so everyone confirms again.</source>
        <translation>ホストが次のレースを変更したので、全員がもう一度確認します。</translation>
    </message>
    <message>
        <source>The host was away for a while, so everyone confirms again.</source>
        <translation>ホストがしばらく不在だったので、全員がもう一度確認します。</translation>
    </message>
    <message>
        <source>Cup race %1 of %2</source>
        <extracomment>A cup is three or five races whose points add up.</extracomment>
        <translation>カップ 第%1戦（全%2戦）</translation>
    </message>
</context>
<context>
    <name>ninegrid::RatingChart</name>
    <message>
        <source>Course of your rating</source>
        <translation>レートの推移</translation>
    </message>
    <message>
        <source>From %1 to %2; lowest %3, highest %4</source>
        <extracomment>All four are ratings.</extracomment>
        <translation>%1から%2へ。最低%3、最高%4</translation>
    </message>
</context>
<context>
    <name>ninegrid::ReadWords</name>
    <message>
        <source>The file cannot be read: %1.</source>
        <extracomment>%1 is the system&apos;s reason, such as &quot;Permission denied&quot;.</extracomment>
        <translation>ファイルを読み込めません：%1</translation>
    </message>
    <message>
        <source>The file is larger than %1 MiB. Split it into smaller ones.</source>
        <translation>ファイルが%1 MiBを超えています。小さく分割してください。</translation>
    </message>
    <message>
        <source>The file holds more than a million grids. Split it into smaller ones.</source>
        <translation>ファイル内の盤面が100万を超えています。小さく分割してください。</translation>
    </message>
    <message>
        <source>This is not a text file. Save the puzzle as plain text or CSV.</source>
        <translation>テキストファイルではありません。問題をプレーンテキストかCSVで保存してください。</translation>
    </message>
    <message>
        <source>No puzzle found. Use 81 cells on a line, nine rows of nine, or a puzzle link.</source>
        <translation>問題が見つかりません。1行に81マス、9マスずつ9行、または問題のリンクを使ってください。</translation>
    </message>
    <message numerus="yes">
        <source>The grid has %n cell(s), not 81.</source>
        <translation>
            <numerusform>盤面が81マスではなく%nマスです。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The grid has %n row(s), not 9.</source>
        <translation>
            <numerusform>盤面が9行ではなく%n行です。</numerusform>
        </translation>
    </message>
    <message>
        <source>It is unclear which empty rows belong to the grid. Write 0 in its blank cells.</source>
        <translation>どの空行が盤面の一部なのか判断できません。空きマスには0を書いてください。</translation>
    </message>
    <message>
        <source>Row %1, column %2 holds “%3”, which is neither a digit nor this grid&apos;s blank.</source>
        <translation>%1行%2列の「%3」は、数字でもこの盤面の空きマス記号でもありません。</translation>
    </message>
    <message>
        <source>Row %1, column %2 holds more than one digit.</source>
        <translation>%1行%2列に数字が2つ以上あります。</translation>
    </message>
    <message>
        <source>The saved game changes the given in row %1, column %2.</source>
        <translation>保存されたゲームで%1行%2列の初期数字が書き換えられています。</translation>
    </message>
    <message>
        <source>The link holds no grid. Copy the whole link again.</source>
        <translation>リンクに盤面が含まれていません。リンク全体をコピーし直してください。</translation>
    </message>
    <message>
        <source>This is a random seed of Solo. Copy the game id from Game &gt; Specific instead.</source>
        <extracomment>Solo is a program; &quot;Specific&quot; is in its Game menu, and is not translated there.</extracomment>
        <translation>これはSoloのランダムシードです。Game &gt; SpecificからゲームIDをコピーしてください。</translation>
    </message>
    <message>
        <source>The %1 data is damaged or cut short.</source>
        <extracomment>%1 names a program, such as KSudoku.</extracomment>
        <translation>%1のデータが壊れているか、途中で切れています。</translation>
    </message>
    <message>
        <source>This comes from a newer %1 than Ninegrid can read.</source>
        <extracomment>%1 names a program, such as OpenSudoku.</extracomment>
        <translation>Ninegridが対応していない新しい%1のデータです。</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <extracomment>%1 is the number of a line in a file, and %2 a sentence that says what is wrong there.</extracomment>
        <translation>ファイルの%1行目：%2</translation>
    </message>
    <message>
        <source>The packed form of this grid is damaged or cut short. Copy all of it again.</source>
        <translation>この盤面の圧縮形式が壊れているか、途中で切れています。全体をもう一度コピーしてください。</translation>
    </message>
    <message>
        <source>Reading was cancelled.</source>
        <translation>読み込みを中止しました。</translation>
    </message>
    <message>
        <source>This looks like a puzzle, but its form cannot be read. Use 81 cells on a line, or nine rows of nine.</source>
        <translation>問題のようですが、この形式は読めません。1行に81マス、または9マスを9行にしてください。</translation>
    </message>
    <message>
        <source>The file holds more than %L1 puzzles with other rules or sizes. Split it into smaller ones.</source>
        <translation>ルールやサイズの異なる問題が%L1問を超えています。小さく分割してください。</translation>
    </message>
    <message>
        <source>This puzzle has other rules (%1), so it cannot be opened.</source>
        <extracomment>%1 names a kind of Sudoku, such as Samurai, or lists its rules, such as &quot;arrows, thermometers&quot;.</extracomment>
        <translation>この問題はルールが異なる（%1）ため、開けません。</translation>
    </message>
    <message>
        <source>The link holds far more data than a Sudoku needs.</source>
        <translation>このリンクには、ナンプレに必要な量をはるかに超えるデータがあります。</translation>
    </message>
    <message>
        <source>A region or cage is empty, or reaches outside the grid.</source>
        <translation>空の、または盤面からはみ出した領域かケージがあります。</translation>
    </message>
    <message numerus="yes">
        <source>The region at row %1, column %2 has %n cell(s), and needs one for each digit.</source>
        <translation>
            <numerusform>%1行%2列の領域は%nマスですが、数字の数と同じだけ必要です。</numerusform>
        </translation>
    </message>
    <message>
        <source>The regions overlap or leave a gap at row %1, column %2.</source>
        <translation>%1行%2列で領域が重なっているか、抜けています。</translation>
    </message>
    <message>
        <source>The region at row %1, column %2 is not in one piece.</source>
        <translation>%1行%2列の領域がひとつながりになっていません。</translation>
    </message>
    <message>
        <source>The puzzle has %1 extra regions and diagonals; at most %2 can be played.</source>
        <translation>追加の領域と対角線が%1個あります。遊べるのは%2個までです。</translation>
    </message>
    <message>
        <source>Two cages overlap at row %1, column %2.</source>
        <translation>%1行%2列で2つのケージが重なっています。</translation>
    </message>
    <message>
        <source>The cage at row %1, column %2 has more cells than there are digits.</source>
        <translation>%1行%2列のケージは、マスが数字の数より多くなっています。</translation>
    </message>
    <message>
        <source>The cage at row %1, column %2 cannot add up to %3.</source>
        <translation>%1行%2列のケージの合計は%3になりえません。</translation>
    </message>
    <message>
        <source>The cages add up to %1, which is not the sum of a full grid.</source>
        <translation>ケージの合計は%1で、埋まった盤面の合計と一致しません。</translation>
    </message>
    <message>
        <source>This game was saved by a newer Ninegrid. Update Ninegrid to open it.</source>
        <translation>このゲームは新しいNinegridで保存されています。開くにはNinegridを更新してください。</translation>
    </message>
    <message numerus="yes">
        <source>In this grid, row %1 has %n cell(s), not %2.</source>
        <translation>
            <numerusform>この盤面の%1行目は%2マスではなく%nマスです。</numerusform>
        </translation>
    </message>
    <message>
        <source>The grid is not 4 by 4, 6 by 6 or 9 by 9: it is %1 by %2.</source>
        <translation>4×4、6×6、9×9のいずれでもなく、%1×%2の盤面です。</translation>
    </message>
    <message>
        <source>Row %1, column %2 holds a digit too high for a grid of %3 by %3. If this is a piece of a larger grid, copy all of it.</source>
        <translation>%1行%2列の数字は、%3×%3の盤面には大きすぎます。より大きな盤面の一部なら、全体をコピーしてください。</translation>
    </message>
    <message>
        <source>These are the regions of a jigsaw, without its givens. Write the givens first, and the regions after them.</source>
        <translation>これはジグソーの領域だけで、初期数字がありません。先に初期数字を書き、その後に領域を書いてください。</translation>
    </message>
    <message numerus="yes">
        <source>The jigsaw&apos;s regions are given for %n cell(s), not %1.</source>
        <translation>
            <numerusform>ジグソーの領域が%1マスではなく%nマス分書かれています。</numerusform>
        </translation>
    </message>
    <message>
        <source>The link names its jigsaw&apos;s regions only by a number that SudokuWiki knows. Write out the givens, and after them a region&apos;s number for each cell.</source>
        <translation>このリンクは、ジグソーの領域をSudokuWikiだけが知る番号で示しています。初期数字を書き、その後に各マスの領域番号を書いてください。</translation>
    </message>
    <message>
        <source>This is SudokuWiki&apos;s packed code for a puzzle with further rules, which Ninegrid cannot read. Use a link that writes the puzzle out in digits.</source>
        <translation>これは追加ルールのある問題を表すSudokuWikiの圧縮コードで、Ninegridでは読めません。問題を数字で書いたリンクを使ってください。</translation>
    </message>
    <message>
        <source>This is HoDoKu&apos;s own kind of file. Open it in HoDoKu, copy the puzzle there, and paste it here.</source>
        <translation>これはHoDoKu独自のファイルです。HoDoKuで開いて問題をコピーし、ここに貼り付けてください。</translation>
    </message>
    <message>
        <source>This puzzle seems to have a rule that Ninegrid cannot read, such as one told only in words or a drawing. It does not fit the rules that Ninegrid can read.</source>
        <translation>この問題には、文章や図だけで示されたものなど、Ninegridが読めないルールがあるようです。読めるルールには合いません。</translation>
    </message>
    <message>
        <source>This puzzle seems to have a rule that Ninegrid cannot read: its setter&apos;s solution does not fit the rules that it can read.</source>
        <translation>この問題には、Ninegridが読めないルールがあるようです。作者の解答が、読めるルールに合いません。</translation>
    </message>
    <message>
        <source>This is a jigsaw, but this row does not have one given or blank, and one region, for each cell. Check the row, or write the regions below the givens.</source>
        <translation>これはジグソーですが、この行はマスごとの初期数字（または空白）と領域がそろっていません。行を確認するか、領域を初期数字の下に書いてください。</translation>
    </message>
    <message>
        <source>This seems to be a killer whose cages are written as a map of letters or numbers, or as lists of cells. Ninegrid cannot read that form. Use a link to the puzzle instead.</source>
        <translation>ケージが文字や数字のマップ、またはマスの一覧で書かれたキラーのようです。Ninegrid はこの形式を読めません。代わりに問題へのリンクを使ってください。</translation>
    </message>
    <message>
        <source>This puzzle seems to have a rule that Ninegrid cannot read (%1). It could be played as drawn if its link held the setter&apos;s solution.</source>
        <extracomment>%1 lists rules, such as &quot;sandwich sums, X-sums&quot;.</extracomment>
        <translation>この問題には、Ninegridが読めないルール（%1）があるようです。リンクに作者の解答が含まれていれば、図のまま遊べます。</translation>
    </message>
    <message>
        <source>The cage at row %1, column %2 has no sum, which this form needs for every cage.</source>
        <translation>%1行%2列のケージに合計がありません。この形式では、すべてのケージに合計が必要です。</translation>
    </message>
    <message>
        <source>The puzzle&apos;s drawings or texts are too large. Ninegrid shows up to %L1 drawings with %L2 points, within %3 cells of the grid, and %L4 characters of text.</source>
        <extracomment>Each placeholder is a number.</extracomment>
        <translation>問題の図形や文章が大きすぎます。Ninegridが表示できるのは、盤面から%3マス以内の図形%L1個（頂点%L2個）までと、文章%L4文字までです。</translation>
    </message>
    <message>
        <source>The puzzle has %1 clues; at most %2 can be played.</source>
        <translation>制約が%1個あります。遊べるのは%2個までです。</translation>
    </message>
    <message>
        <source>The clue at row %1, column %2 does not fit its rule.</source>
        <translation>%1行%2列の制約が、そのルールに合いません。</translation>
    </message>
    <message>
        <source>The link holds no grid, only an id. Open it in a browser and share or export the puzzle from there as a full link, or ask its setter for one. For a classic puzzle, its 81 digits will do.</source>
        <translation>このリンクには盤面がなく、IDだけです。ブラウザーで開いて完全なリンクとして共有または書き出すか、作者に完全なリンクを頼んでください。標準の問題なら81個の数字でもかまいません。</translation>
    </message>
    <message>
        <source>This puzzle seems to have a rule that Ninegrid cannot read, such as one told only in words or a drawing. The rules that it can read are not enough to solve it. You can still play it where it was published.</source>
        <translation>この問題には、文章や図だけで示されたものなど、Ninegridが読めないルールがあるようです。読めるルールだけでは解けません。公開元ではそのまま遊べます。</translation>
    </message>
</context>
<context>
    <name>ninegrid::ReadyBar</name>
    <message>
        <source>Not ready</source>
        <translation>準備中</translation>
    </message>
    <message>
        <source>Reconnecting to the host…</source>
        <translation>ホストに再接続中…</translation>
    </message>
    <message>
        <source>Waiting for another player</source>
        <translation>ほかのプレイヤーを待っています</translation>
    </message>
    <message>
        <source>Everyone else is ready</source>
        <translation>ほかの全員が準備完了です</translation>
    </message>
    <message>
        <source>Waiting for %1</source>
        <extracomment>%1 is one name or a list of names.</extracomment>
        <translation>%1を待っています</translation>
    </message>
    <message>
        <source>Only watch</source>
        <translation>観戦のみ</translation>
    </message>
    <message>
        <source>Take a seat</source>
        <translation>席に着く</translation>
    </message>
    <message>
        <source>You are watching</source>
        <translation>観戦中です</translation>
    </message>
    <message>
        <source>You get the next free seat</source>
        <translation>次に空いた席に着けます</translation>
    </message>
    <message numerus="yes">
        <source>Waiting for a seat, with %n ahead of you</source>
        <translation>
            <numerusform>空席待ち（前に%n人）</numerusform>
        </translation>
    </message>
    <message>
        <source>Next race: %1</source>
        <extracomment>%1 is a level, and perhaps a variant, &quot;Friendly&quot; and the race&apos;s number in a cup.</extracomment>
        <translation>次のレース：%1</translation>
    </message>
    <message>
        <source>The host has been asked to give you your seat back</source>
        <translation>席を戻すようホストに依頼しました</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <extracomment>%1 is a player&apos;s name, and %2 their head start and helping hand.</extracomment>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>%1 (away)</source>
        <extracomment>%1 is the name of a player who has lost their connection.</extracomment>
        <translation>%1（不在）</translation>
    </message>
    <message>
        <source>This race started while you were away. You are in the next one.</source>
        <translation>不在の間にこのレースが始まりました。次のレースから参加できます。</translation>
    </message>
    <message>
        <source>In half a minute the race starts without those who are away.</source>
        <translation>30秒後に、不在の人を待たずにレースが始まります。</translation>
    </message>
    <message>
        <source>Change</source>
        <extracomment>A button beside Rematch: the host goes back to the table, to choose the level and the seats.</extracomment>
        <translation>変更</translation>
    </message>
</context>
<context>
    <name>ninegrid::ReplayBoards</name>
    <message numerus="yes">
        <source>%n wrong</source>
        <extracomment>How many squares hold a wrong digit.</extracomment>
        <translation>
            <numerusform>間違い%nマス</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ninegrid::ReplayPage</name>
    <message>
        <source>Replay</source>
        <translation>リプレイ</translation>
    </message>
    <message>
        <source>Next mistake</source>
        <translation>次のミス</translation>
    </message>
    <message>
        <source>Wrong digits are marked. A yellow cell held one earlier.</source>
        <translation>間違った数字には印が付きます。黄色は以前に間違えたマスです。</translation>
    </message>
    <message>
        <source>Moment of the race</source>
        <translation>レースの再生位置</translation>
    </message>
</context>
<context>
    <name>ninegrid::ResultPage</name>
    <message>
        <source>Replay</source>
        <translation>リプレイ</translation>
    </message>
    <message>
        <source>Save record…</source>
        <translation>記録を保存…</translation>
    </message>
    <message>
        <source>Finish solo</source>
        <translation>ひとりで続ける</translation>
    </message>
    <message numerus="yes">
        <source>%n mistake(s)</source>
        <translation>
            <numerusform>ミス%n回</numerusform>
        </translation>
    </message>
    <message>
        <source>Unrated, because nobody raced to the end.</source>
        <translation>最後までレースをした人がいないため、レート対象外です。</translation>
    </message>
    <message>
        <source>Unrated, because a hint was taken.</source>
        <translation>ヒントを使ったため、レート対象外です。</translation>
    </message>
    <message>
        <source>Your rating: %1 (%2)</source>
        <extracomment>%1 is the new rating and %2 the change, such as +16.</extracomment>
        <translation>あなたのレート：%1（%2）</translation>
    </message>
    <message>
        <source>Seed %1</source>
        <extracomment>The seed is the random number that chose the grid; %1 is its 32 hex digits.</extracomment>
        <translation>シード %1</translation>
    </message>
    <message>
        <source>Checked: the grid matches the seed, and the result the moves.</source>
        <translation>検証済み：盤面はシードと、結果は記録された手と一致しています。</translation>
    </message>
    <message>
        <source>Save the race record</source>
        <translation>レース記録を保存</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>%1として保存しました。</translation>
    </message>
    <message>
        <source>Ghosts</source>
        <extracomment>A button. A ghost is the record of somebody&apos;s finished run, to race against.</extracomment>
        <translation>ゴースト</translation>
    </message>
    <message>
        <source>Race against %1</source>
        <extracomment>%1 is a player&apos;s name and their time.</extracomment>
        <translation>%1と競う</translation>
    </message>
    <message>
        <source>Copy a challenge link (%1)</source>
        <extracomment>%1 is a player&apos;s name and their time.</extracomment>
        <translation>挑戦リンクをコピー（%1）</translation>
    </message>
    <message>
        <source>The link is copied. Whoever opens it races this run.</source>
        <translation>リンクをコピーしました。開いた人はこの走りと競えます。</translation>
    </message>
    <message>
        <source>Race a run again, or challenge a friend with it</source>
        <translation>記録された走りと競ったり、友達に挑戦状を送ったりできます</translation>
    </message>
    <message>
        <source>Seed and check</source>
        <translation>シードと検証</translation>
    </message>
    <message>
        <source>Checking the record…</source>
        <translation>記録を検証しています…</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>振り返り</translation>
    </message>
    <message>
        <source>The table closed</source>
        <translation>テーブルが閉じました</translation>
    </message>
    <message>
        <source>Right cells over time; × marks a mistake</source>
        <extracomment>The title of a chart. Keep the ×, which is the mark that the chart draws.</extracomment>
        <translation>正解マス数の推移（×はミス）</translation>
    </message>
    <message>
        <source>The host’s computer dropped out for a while. Moves made meanwhile count from when they were made.</source>
        <translation>ホストのコンピューターがしばらく止まっていました。その間の手は、打った時刻で数えています。</translation>
    </message>
    <message>
        <source>Unrated, because the race was interrupted.</source>
        <translation>レースが中断されたため、レート対象外です。</translation>
    </message>
    <message>
        <source>interrupted</source>
        <translation>中断あり</translation>
    </message>
    <message>
        <source>Time ran out at %1</source>
        <extracomment>%1 is a time on the race clock.</extracomment>
        <translation>%1に時間切れ</translation>
    </message>
    <message>
        <source>The end of the cup</source>
        <translation>カップ終了</translation>
    </message>
    <message>
        <source>The last race</source>
        <translation>最終レース</translation>
    </message>
</context>
<context>
    <name>ninegrid::ReviewWords</name>
    <message>
        <source>Par %1</source>
        <extracomment>As in golf: the time that a typical player needs. Keep it very short.</extracomment>
        <translation>目安 %1</translation>
    </message>
    <message>
        <source>Level with par</source>
        <translation>目安どおり</translation>
    </message>
    <message>
        <source>%1 over par</source>
        <extracomment>%1 is a length of time.</extracomment>
        <translation>目安より%1遅い</translation>
    </message>
    <message>
        <source>%1 under par</source>
        <translation>目安より%1速い</translation>
    </message>
    <message>
        <source>These moves show nothing to work on.</source>
        <translation>この手順には、特に練習すべき点はありません。</translation>
    </message>
    <message>
        <source>Work on “%1”: it was the easiest step where you stalled for %2.</source>
        <extracomment>%1 is a technique and %2 a length of time.</extracomment>
        <translation>「%1」を練習しましょう。%2行き詰まった場面で、いちばん簡単な手でした。</translation>
    </message>
    <message>
        <source>To get quicker, practise “%1”, the hardest step that you got past.</source>
        <extracomment>%1 is a technique.</extracomment>
        <translation>もっと速くなるには、今回いちばん難しかった「%1」を練習しましょう。</translation>
    </message>
    <message>
        <source>Difficulty %1</source>
        <extracomment>A puzzle&apos;s difficulty, such as 2.3. Keep it very short.</extracomment>
        <translation>難度 %1</translation>
    </message>
    <message>
        <source>Work on “%1”: it was the hardest step that you needed help with.</source>
        <extracomment>%1 is a technique.</extracomment>
        <translation>「%1」を練習しましょう。助けが必要だった中で、いちばん難しいステップでした。</translation>
    </message>
    <message>
        <source>Work on “%1”: it was the hardest step left when you looked at the solution.</source>
        <extracomment>%1 is a technique.</extracomment>
        <translation>「%1」を練習しましょう。解答を見た時点で残っていた、いちばん難しいステップでした。</translation>
    </message>
    <message>
        <source>Work on “%1”: it offered a sure digit when you wrote a wrong one. That mistake stood for %2.</source>
        <extracomment>%1 is a technique and %2 a length of time.</extracomment>
        <translation>「%1」を練習しましょう。誤った数字を書いた場面で、これを使えば数字を確定できました。その誤りは%2の間残っていました。</translation>
    </message>
</context>
<context>
    <name>ninegrid::RuleNames</name>
    <message>
        <source>thermometers</source>
        <translation>サーモ</translation>
    </message>
    <message>
        <source>slow thermometers</source>
        <translation>スローサーモ</translation>
    </message>
    <message>
        <source>arrows</source>
        <translation>アロー</translation>
    </message>
    <message>
        <source>double arrows</source>
        <translation>ダブルアロー</translation>
    </message>
    <message>
        <source>Kropki dots</source>
        <translation>クロプキのドット</translation>
    </message>
    <message>
        <source>XV pairs</source>
        <translation>XV</translation>
    </message>
    <message>
        <source>sums of two neighbours</source>
        <translation>隣り合う2マスの和</translation>
    </message>
    <message>
        <source>non-consecutive neighbours</source>
        <translation>非連続</translation>
    </message>
    <message>
        <source>quadruple circles</source>
        <translation>クアドラプル</translation>
    </message>
    <message>
        <source>whisper lines</source>
        <translation>ウィスパー線</translation>
    </message>
    <message>
        <source>between lines</source>
        <translation>ビトウィーン線</translation>
    </message>
    <message>
        <source>lockout lines</source>
        <translation>ロックアウト線</translation>
    </message>
    <message>
        <source>region sum lines</source>
        <translation>領域和の線</translation>
    </message>
    <message>
        <source>entropic lines</source>
        <translation>エントロピー線</translation>
    </message>
    <message>
        <source>modular lines</source>
        <translation>モジュラー線</translation>
    </message>
    <message>
        <source>consecutive lines</source>
        <translation>連続線</translation>
    </message>
    <message>
        <source>renban lines</source>
        <translation>連番線</translation>
    </message>
    <message>
        <source>nabner lines</source>
        <translation>ナブナー線</translation>
    </message>
    <message>
        <source>zipper lines</source>
        <translation>ジッパー線</translation>
    </message>
    <message>
        <source>palindromes</source>
        <translation>回文</translation>
    </message>
    <message>
        <source>clones</source>
        <translation>クローン</translation>
    </message>
    <message>
        <source>little killer sums</source>
        <translation>リトルキラー</translation>
    </message>
    <message>
        <source>sandwich sums</source>
        <translation>サンドイッチ</translation>
    </message>
    <message>
        <source>X-sums</source>
        <translation>Xサム</translation>
    </message>
    <message>
        <source>skyscrapers</source>
        <translation>ビルディング</translation>
    </message>
    <message>
        <source>odd and even cells</source>
        <translation>奇数・偶数のマス</translation>
    </message>
    <message>
        <source>minimum and maximum cells</source>
        <translation>最小・最大のマス</translation>
    </message>
    <message>
        <source>greater-than signs</source>
        <translation>不等号</translation>
    </message>
    <message>
        <source>anti-king</source>
        <translation>アンチキング</translation>
    </message>
    <message>
        <source>anti-knight</source>
        <translation>アンチナイト</translation>
    </message>
    <message>
        <source>disjoint groups</source>
        <translation>ディスジョイント</translation>
    </message>
    <message>
        <source>global entropy</source>
        <translation>グローバルエントロピー</translation>
    </message>
    <message>
        <source>indexing cells</source>
        <translation>インデックスのマス</translation>
    </message>
    <message>
        <source>fog of war</source>
        <translation>霧</translation>
    </message>
    <message>
        <source>a grid without boxes</source>
        <translation>ブロックのない盤面</translation>
    </message>
    <message>
        <source>repeats in rows and columns</source>
        <translation>行と列での重複</translation>
    </message>
    <message>
        <source>a variant told in words</source>
        <translation>文章で示されたバリアント</translation>
    </message>
    <message>
        <source>a negative constraint, where a missing dot or sign is a clue too</source>
        <translation>ドットや記号がないことも手がかりになる否定制約</translation>
    </message>
</context>
<context>
    <name>ninegrid::RuleWords</name>
    <message>
        <source>Each row, column and outlined region holds 1 to %1 once.</source>
        <extracomment>%1 is the highest digit.</extracomment>
        <translation>各行、各列、太線で囲まれた各領域に、1から%1が1つずつ入ります。</translation>
    </message>
    <message>
        <source>Each row, column and box holds 1 to %1 once.</source>
        <extracomment>%1 is the highest digit.</extracomment>
        <translation>各行、各列、各ブロックに、1から%1が1つずつ入ります。</translation>
    </message>
    <message>
        <source>Each marked diagonal also holds every digit once.</source>
        <translation>印のある対角線にも、すべての数字が1つずつ入ります。</translation>
    </message>
    <message>
        <source>Each shaded area also holds every digit once.</source>
        <translation>網掛けの各エリアにも、すべての数字が1つずつ入ります。</translation>
    </message>
    <message>
        <source>Pieces with the same letter belong together.</source>
        <extracomment>Of a cage or region whose cells do not all touch.</extracomment>
        <translation>同じ文字の付いた部分は、合わせて1つと見なします。</translation>
    </message>
    <message>
        <source>Ninegrid does not know all the rules of this puzzle. Its hints use only the classic ones.</source>
        <translation>この問題には、Ninegridの知らないルールがあります。ヒントでは基本ルールだけを使います。</translation>
    </message>
    <message>
        <source>Ninegrid does not know all the rules of this puzzle. Its hints use the classic ones and these:</source>
        <translation>この問題には、Ninegridの知らないルールがあります。ヒントでは基本ルールと次のルールを使います：</translation>
    </message>
    <message>
        <source>by %1</source>
        <extracomment>Under a puzzle&apos;s title. %1 is the name of whoever made it.</extracomment>
        <translation>作者：%1</translation>
    </message>
    <message>
        <source>Not every possible dot is shown.</source>
        <translation>当てはまる場所すべてにドットがあるとは限りません。</translation>
    </message>
</context>
<context>
    <name>ninegrid::RulesDrill</name>
    <message>
        <source>Each row, column and box must hold 1 to %1 once.</source>
        <extracomment>%1 is the highest digit.</extracomment>
        <translation>各行、各列、各ブロックに、1から%1を1つずつ入れます。</translation>
    </message>
    <message>
        <source>This is the solution.</source>
        <translation>これが解答です。</translation>
    </message>
    <message>
        <source>The grid is solved: every row, column and box holds each digit once.</source>
        <translation>解けました。どの行・列・ブロックにも、すべての数字が1つずつ入っています。</translation>
    </message>
    <message>
        <source>Fill in the grid: select an empty cell, and press a digit to write it in.</source>
        <translation>盤面を埋めましょう。空きマスを選び、数字を押して入れます。</translation>
    </message>
</context>
<context>
    <name>ninegrid::RulesPanel</name>
    <message>
        <source>Rules of this puzzle</source>
        <translation>この問題のルール</translation>
    </message>
</context>
<context>
    <name>ninegrid::SeatEditor</name>
    <message>
        <source>Helping hand</source>
        <translation>おたすけ</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>あなたの名前</translation>
    </message>
    <message>
        <source>Wrong digits are marked at once, and Hint shows where to look.</source>
        <translation>間違った数字にすぐ印が付き、「ヒント」が見る場所を教えます。</translation>
    </message>
    <message>
        <source>Head start of %1</source>
        <extracomment>%1 is a player&apos;s name.</extracomment>
        <translation>%1のハンデ</translation>
    </message>
    <message>
        <source>Head start: none</source>
        <translation>ハンデ：なし</translation>
    </message>
    <message numerus="yes">
        <source>Head start: %n more digit(s) given</source>
        <translation>
            <numerusform>ハンデ：初期数字を%n個追加</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ninegrid::SeatList</name>
    <message>
        <source>Remove %1</source>
        <extracomment>%1 is a player&apos;s name.</extracomment>
        <translation>%1を外す</translation>
    </message>
    <message>
        <source>host</source>
        <extracomment>Marks the player whose table it is.</extracomment>
        <translation>ホスト</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>準備完了</translation>
    </message>
    <message>
        <source>Not ready</source>
        <translation>準備中</translation>
    </message>
    <message>
        <source>Waiting for a seat</source>
        <translation>空席待ち</translation>
    </message>
    <message>
        <source>Watching</source>
        <translation>観戦中</translation>
    </message>
    <message>
        <source>Free seat</source>
        <translation>空席</translation>
    </message>
    <message>
        <source>Head start and help for %1</source>
        <extracomment>%1 is a player&apos;s name.</extracomment>
        <translation>%1のハンデとおたすけ</translation>
    </message>
    <message>
        <source>Your name, head start and help</source>
        <translation>あなたの名前、ハンデ、おたすけ</translation>
    </message>
    <message>
        <source>Change your name</source>
        <translation>名前を変更</translation>
    </message>
    <message>
        <source>slow connection, %1 ms</source>
        <extracomment>The time that a message takes to the host and back, in milliseconds.</extracomment>
        <translation>低速な接続、%1 ms</translation>
    </message>
    <message>
        <source>Away</source>
        <extracomment>The player&apos;s connection is lost, and their seat is kept.</extracomment>
        <translation>不在</translation>
    </message>
</context>
<context>
    <name>ninegrid::SettingsPage</name>
    <message>
        <source>Settings</source>
        <translation>設定</translation>
    </message>
    <message>
        <source>Leave the race table to change the language.</source>
        <translation>言語を変更するには、テーブルを退席してください。</translation>
    </message>
    <message>
        <source>Shown to the others in a race</source>
        <translation>レースでほかの人に表示されます</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>システムに合わせる</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>ライト</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>ダーク</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>テーマ</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>言語</translation>
    </message>
    <message>
        <source>Highlight the row, column and box</source>
        <translation>同じ行・列・ブロックを強調</translation>
    </message>
    <message>
        <source>Highlight the same digit</source>
        <translation>同じ数字を強調</translation>
    </message>
    <message>
        <source>Erase notes automatically</source>
        <translation>メモを自動で消す</translation>
    </message>
    <message>
        <source>Pick a digit first, then click cells</source>
        <translation>先に数字を選んでからマスをクリック</translation>
    </message>
    <message>
        <source>Hide the clock</source>
        <translation>タイマーを隠す</translation>
    </message>
    <message>
        <source>Pause when the window loses focus</source>
        <translation>ウィンドウが非アクティブになったら一時停止</translation>
    </message>
    <message>
        <source>Less motion</source>
        <translation>アニメーションを減らす</translation>
    </message>
    <message>
        <source>Show wrong digits at once (no best time)</source>
        <translation>間違いをすぐ表示（ベストタイム対象外）</translation>
    </message>
    <message>
        <source>Show corner marks and expert tools</source>
        <translation>隅のメモと上級者向けツールを表示</translation>
    </message>
    <message>
        <source>Beep when a race table wants me</source>
        <translation>テーブルからの呼び出しで音を鳴らす</translation>
    </message>
    <message>
        <source>Board</source>
        <extracomment>The labels of the switches have room for about 48 letters.</extracomment>
        <translation>盤面</translation>
    </message>
    <message>
        <source>Digits and notes</source>
        <translation>数字とメモ</translation>
    </message>
    <message>
        <source>Clock and sound</source>
        <translation>時計と音</translation>
    </message>
    <message>
        <source>High contrast, dark</source>
        <translation>ハイコントラスト（暗）</translation>
    </message>
    <message>
        <source>High contrast, light</source>
        <translation>ハイコントラスト（明）</translation>
    </message>
    <message>
        <source>Standard</source>
        <extracomment>The colour of the player&apos;s digits, the selection and the main buttons.</extracomment>
        <translation>標準</translation>
    </message>
    <message>
        <source>Teal</source>
        <translation>青緑</translation>
    </message>
    <message>
        <source>Purple</source>
        <translation>紫</translation>
    </message>
    <message>
        <source>Amber</source>
        <translation>琥珀</translation>
    </message>
    <message>
        <source>Graphite</source>
        <translation>グラファイト</translation>
    </message>
    <message>
        <source>Accent colour</source>
        <translation>アクセントカラー</translation>
    </message>
</context>
<context>
    <name>ninegrid::ShortcutsPage</name>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>キーボードショートカット</translation>
    </message>
    <message>
        <source>On the board</source>
        <translation>盤面</translation>
    </message>
    <message>
        <source>Move the selection</source>
        <translation>選択を移動</translation>
    </message>
    <message>
        <source>Arrow keys</source>
        <translation>矢印キー</translation>
    </message>
    <message>
        <source>Select several cells</source>
        <translation>複数のマスを選択</translation>
    </message>
    <message>
        <source>Shift+arrow keys</source>
        <translation>Shift+矢印キー</translation>
    </message>
    <message>
        <source>Write a digit</source>
        <translation>数字を入れる</translation>
    </message>
    <message>
        <source>Make one note</source>
        <translation>メモを1つ書く</translation>
    </message>
    <message>
        <source>Shift+1–9 (on AZERTY, the top row without Shift)</source>
        <translation>Shift+1～9（AZERTY配列では最上段をShiftなしで）</translation>
    </message>
    <message>
        <source>Put the picked digit down</source>
        <translation>選んだ数字を置く</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>スペース</translation>
    </message>
    <message>
        <source>In a game</source>
        <translation>ゲーム中</translation>
    </message>
    <message>
        <source>Anywhere</source>
        <translation>どこでも</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>戻る</translation>
    </message>
    <message>
        <source>Select all cells</source>
        <translation>すべてのマスを選択</translation>
    </message>
    <message>
        <source>Select a digit’s cells</source>
        <translation>同じ数字のマスを選択</translation>
    </message>
    <message>
        <source>Double-click</source>
        <translation>ダブルクリック</translation>
    </message>
    <message>
        <source>Make one note, on any keyboard</source>
        <translation>メモをひとつ書く（どのキーボードでも）</translation>
    </message>
    <message>
        <source>Make one corner mark</source>
        <translation>隅のメモをひとつ書く</translation>
    </message>
    <message>
        <source>Colour cells</source>
        <translation>マスに色を付ける</translation>
    </message>
    <message>
        <source>Apply a hint’s step to the notes</source>
        <translation>ヒントのステップをメモに適用</translation>
    </message>
    <message>
        <source>Next mode, with the expert tools shown</source>
        <translation>次のモード（上級者向けツールの表示中）</translation>
    </message>
</context>
<context>
    <name>ninegrid::Sideline</name>
    <message>
        <source>Finish solo</source>
        <translation>ひとりで続ける</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>退席</translation>
    </message>
    <message>
        <source>The race is over for you</source>
        <translation>あなたのレースは終了しました</translation>
    </message>
    <message>
        <source>Returning to your seat…</source>
        <translation>席に戻っています…</translation>
    </message>
    <message>
        <source>Your grid is full</source>
        <translation>盤面が埋まりました</translation>
    </message>
    <message>
        <source>The race is unrated.</source>
        <translation>このレースはレート対象外です。</translation>
    </message>
    <message>
        <source>Reconnecting to the host…</source>
        <translation>ホストに再接続中…</translation>
    </message>
    <message>
        <source>Stay here. Your finish is sent as soon as the connection is back.</source>
        <translation>このままお待ちください。接続が戻りしだい完成を送信します。</translation>
    </message>
</context>
<context>
    <name>ninegrid::Slides</name>
    <message>
        <source>The %1 in %2 is wrong. What you wrote after it may be wrong too.</source>
        <extracomment>%1 is a digit and %2 a cell: &quot;row 3, column 5&quot;.</extracomment>
        <translation>%2の%1は間違いです。その後に入れた数字も間違っているかもしれません。</translation>
    </message>
    <message>
        <source>A wrong digit</source>
        <translation>間違った数字</translation>
    </message>
    <message>
        <source>Your digits are right, but no rule that Ninegrid knows proves another. It can reveal the one in %1.</source>
        <extracomment>%1 is a cell: &quot;row 3, column 5&quot;.</extracomment>
        <translation>ここまでの数字は正しいですが、Ninegridが知っているルールでは次の数字を導けません。%1の答えを表示できます。</translation>
    </message>
    <message>
        <source>No rule applies</source>
        <translation>使えるルールなし</translation>
    </message>
    <message>
        <source>Look at %1: only one cell is empty.</source>
        <extracomment>%1 is a row, column or box.</extracomment>
        <translation>%1を見てください。空きマスは1つだけです。</translation>
    </message>
    <message>
        <source>Look at %1: one of its missing digits fits in only one cell.</source>
        <extracomment>%1 is a row, column or box.</extracomment>
        <translation>%1を見てください。入るマスが1つしかない数字があります。</translation>
    </message>
    <message>
        <source>Look at %1: only one digit fits there.</source>
        <extracomment>%1 is a cell: &quot;row 3, column 5&quot;.</extracomment>
        <translation>%1を見てください。入る数字は1つだけです。</translation>
    </message>
    <message>
        <source>Look at where the digit %1 can go in %2.</source>
        <extracomment>%2 is one or more rows, columns or boxes.</extracomment>
        <translation>%2で%1が入る場所を探してください。</translation>
    </message>
    <message>
        <source>Look at which digits can go in %1.</source>
        <extracomment>%1 is a row, column or box, or a list of cells.</extracomment>
        <translation>%1に入る数字を調べてください。</translation>
    </message>
    <message numerus="yes">
        <source>It is the first of %n steps that prove a digit.</source>
        <extracomment>There are always at least two.</extracomment>
        <translation>
            <numerusform>数字を導く全%nステップの1つ目です。</numerusform>
        </translation>
    </message>
    <message>
        <source>The digit that belongs in %1 is not among its notes.</source>
        <extracomment>%1 is a cell: &quot;row 3, column 5&quot;.</extracomment>
        <translation>%1に入る数字が、そのマスのメモにありません。</translation>
    </message>
    <message>
        <source>A missing note</source>
        <translation>足りないメモ</translation>
    </message>
    <message>
        <source>Look at %1, and add up the cages there.</source>
        <translation>%1を見て、そこにあるケージを足してみましょう。</translation>
    </message>
    <message>
        <source>Look at %1, and at the regions that lie mostly there.</source>
        <extracomment>%1 is one or more rows or columns.</extracomment>
        <translation>%1と、大部分がそこにある領域を見てください。</translation>
    </message>
    <message>
        <source>What do the sums leave for %1?</source>
        <extracomment>%1 is a cell: &quot;row 3, column 5&quot;.</extracomment>
        <translation>合計から、%1には何が残りますか？</translation>
    </message>
    <message>
        <source>Count from 1 to %2. Which digit is missing from %1?</source>
        <extracomment>%1 is a row, column or box.</extracomment>
        <translation>1から%2まで数えましょう。%1に足りない数字はどれですか？</translation>
    </message>
    <message>
        <source>link %1 of %2</source>
        <extracomment>Of a chain.</extracomment>
        <translation>リンク %1/%2</translation>
    </message>
    <message>
        <source>A clash</source>
        <translation>重複</translation>
    </message>
    <message>
        <source>The digit %1 is already in %2.</source>
        <extracomment>%1 is a digit, and %2 a row, column or box.</extracomment>
        <translation>%1はすでに%2にあります。</translation>
    </message>
    <message>
        <source>A dead end</source>
        <translation>行き止まり</translation>
    </message>
    <message>
        <source>A guess</source>
        <translation>当て推量</translation>
    </message>
    <message>
        <source>The digit clashed with nothing, but nothing proved it either. Its cell could only be settled later on.</source>
        <translation>その数字は重複していませんでしたが、根拠もありませんでした。このマスは、もっと後にならないと決まりません。</translation>
    </message>
    <message>
        <source>If %1 were %2, you would reach this dead end: no digit is left for %3. Let us see how.</source>
        <extracomment>%1 and %3 are cells, and %2 is a digit.</extracomment>
        <translation>もし%1が%2なら、%3に入る数字がなくなって行き詰まります。順に見ていきましょう。</translation>
    </message>
    <message>
        <source>If %1 were %2, you would reach this dead end: the digit %3 has no place left in %4. Let us see how.</source>
        <extracomment>%1 is a cell, %2 and %3 are digits, and %4 is a row, column or box.</extracomment>
        <translation>もし%1が%2なら、%4で%3の入る場所がなくなって行き詰まります。順に見ていきましょう。</translation>
    </message>
    <message numerus="yes">
        <source>This is the whole chain. Its %n links are the solid arrows, and dashed ones join them. Let us follow it link by link.</source>
        <extracomment>There are always at least two.</extracomment>
        <translation>
            <numerusform>これがチェーンの全体です。実線の矢印が%n個のリンクで、破線の矢印がその間をつなぎます。1つずつたどりましょう。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This is the whole chain. Its %n links are the solid arrows. Let us follow it link by link.</source>
        <extracomment>There are always at least two.</extracomment>
        <translation>
            <numerusform>これがチェーンの全体です。実線の矢印が%n個のリンクです。1つずつたどりましょう。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This is the whole chain. Its %n links are the dashed arrows. Let us follow it link by link.</source>
        <extracomment>There are always at least two.</extracomment>
        <translation>
            <numerusform>これがチェーンの全体です。破線の矢印が%n個のリンクです。1つずつたどりましょう。</numerusform>
        </translation>
    </message>
    <message>
        <source>Look at %1: which digits have only a few places there?</source>
        <extracomment>%1 is a row, column or box.</extracomment>
        <translation>%1を見てください。入る場所が少ない数字はどれですか？</translation>
    </message>
    <message>
        <source>Where in %2 can the digit %1 go?</source>
        <extracomment>%1 is a digit, and %2 a row, column or box.</extracomment>
        <translation>%2で%1が入る場所はどこですか？</translation>
    </message>
    <message>
        <source>Look at %1, and count from 1 to %2. Which digit is not yet in this cell’s row, column or box?</source>
        <extracomment>%1 is a cell: &quot;row 3, column 5&quot;.</extracomment>
        <translation>%1を見て、1から%2まで数えましょう。このマスの行・列・ブロックにまだない数字はどれですか？</translation>
    </message>
    <message>
        <source>Count from 1 to %2. Which digit is still possible in %1?</source>
        <translation>1から%2まで数えましょう。%1にまだ入れる数字はどれですか？</translation>
    </message>
    <message>
        <source>The digit %1 is already in %2, and the rules make these two cells differ.</source>
        <extracomment>%1 is a digit, and %2 a cell.</extracomment>
        <translation>%1はすでに%2にあり、ルールにより、この2マスには別の数字が入ります。</translation>
    </message>
    <message>
        <source>Look at %1, and add up the clues there.</source>
        <extracomment>%1 is one or more rows, columns or boxes.</extracomment>
        <translation>%1を見て、そこにある制約の合計を足してみましょう。</translation>
    </message>
    <message>
        <source>Look at %1, and at which digits it allows.</source>
        <extracomment>%1 is &quot;the thermometer at R1C3&quot;, or another clue.</extracomment>
        <translation>%1を見てください。どの数字が入るでしょうか？</translation>
    </message>
    <message>
        <source>Which digit does the clue leave for %1?</source>
        <extracomment>%1 is a cell: &quot;row 3, column 5&quot;.</extracomment>
        <translation>制約から考えると、%1に残る数字はどれですか？</translation>
    </message>
</context>
<context>
    <name>ninegrid::SoloPage</name>
    <message>
        <source>%1 – Solved</source>
        <translation>%1 – クリア</translation>
    </message>
    <message>
        <source>%1 – Paused</source>
        <translation>%1 – 一時停止中</translation>
    </message>
    <message>
        <source>The board is cleared. The clock runs on.</source>
        <translation>盤面を最初に戻しました。タイマーは進み続けます。</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>元に戻す</translation>
    </message>
    <message>
        <source>That game is gone, or open in another window.</source>
        <translation>このゲームは削除されたか、別のウィンドウで開かれています。</translation>
    </message>
    <message>
        <source>Your last game is kept.</source>
        <translation>前のゲームは保存されています。</translation>
    </message>
    <message>
        <source>Go back to it</source>
        <translation>前のゲームに戻る</translation>
    </message>
    <message>
        <source>Every digit on the board is right.</source>
        <translation>盤面の数字はすべて正解です。</translation>
    </message>
    <message numerus="yes">
        <source>%n wrong digit(s), struck through.</source>
        <translation>
            <numerusform>間違った数字%n個に線を引きました。</numerusform>
        </translation>
    </message>
    <message>
        <source>Mistakes so far: %1</source>
        <translation>ここまでのミス：%1</translation>
    </message>
    <message>
        <source>The grid is full, but not right yet.</source>
        <translation>すべて埋まりましたが、まだ正しくありません。</translation>
    </message>
    <message>
        <source>Your digits are right, but the notes in %1 lack its digit.</source>
        <extracomment>%1 is a cell: &quot;row 3, column 5&quot;. Other such cells are marked on the board.</extracomment>
        <translation>数字は正しいですが、%1のメモに正解の数字がありません。</translation>
    </message>
    <message>
        <source>Daily</source>
        <extracomment>Today&apos;s daily puzzle. Keep it very short.</extracomment>
        <translation>デイリー</translation>
    </message>
    <message>
        <source>A hint would rule out a best time.</source>
        <translation>ヒントを使うとベストタイムになりません。</translation>
    </message>
    <message>
        <source>That digit is given. Select the cell that you want to have revealed.</source>
        <translation>それは初期数字です。答えを見たいマスを選んでください。</translation>
    </message>
    <message>
        <source>Your %1 is right. That counts as a hint.</source>
        <extracomment>%1 is a digit.</extracomment>
        <translation>その%1は正解です。ヒント1回として数えます。</translation>
    </message>
    <message>
        <source>This cell holds %1. That counts as a hint.</source>
        <translation>このマスは%1です。ヒント1回として数えます。</translation>
    </message>
    <message>
        <source>Give up, and see the solution? It counts as a hint.</source>
        <translation>あきらめて解答を見ますか？ヒント1回として数えます。</translation>
    </message>
    <message>
        <source>Show the solution</source>
        <translation>解答を見る</translation>
    </message>
    <message>
        <source>This game was too long to be put into a link.</source>
        <translation>このゲームは長すぎて、リンクにできません。</translation>
    </message>
    <message>
        <source>A link with your run is copied. Send it to %1.</source>
        <extracomment>%1 is the name of the player who sent a challenge.</extracomment>
        <translation>あなたの走りのリンクをコピーしました。%1に送りましょう。</translation>
    </message>
</context>
<context>
    <name>ninegrid::SolutionPage</name>
    <message>
        <source>Solution</source>
        <translation>解答</translation>
    </message>
    <message>
        <source>Steps to the solution</source>
        <translation>解答までのステップ</translation>
    </message>
    <message>
        <source>Explanation</source>
        <translation>解説</translation>
    </message>
    <message>
        <source>The solution</source>
        <translation>解答</translation>
    </message>
    <message>
        <source>No rule applies</source>
        <translation>使えるルールなし</translation>
    </message>
    <message>
        <source>The rest takes trial and error.</source>
        <translation>この先は試行錯誤が必要です。</translation>
    </message>
    <message>
        <source>The list has the steps that lead here from your right digits. Choose one to see it explained. Your game is kept as you left it.</source>
        <translation>一覧は、あなたの正しい数字からここに至るまでのステップです。選ぶと解説が表示されます。ゲームは中断したときのまま残ります。</translation>
    </message>
    <message>
        <source>The dashed frames mark the cells where your digit was wrong.</source>
        <translation>破線の枠は、あなたの数字が間違っていたマスです。</translation>
    </message>
</context>
<context>
    <name>ninegrid::SolvePlayer</name>
    <message>
        <source>Right cells; stalls are shaded, × is a mistake, dashes are par</source>
        <extracomment>The title of a chart. Keep the ×, which is the mark that the chart draws.</extracomment>
        <translation>正解マス数。網掛けは行き詰まり、×はミス、破線は目安</translation>
    </message>
    <message>
        <source>Right cells; stalls are shaded, × is a mistake</source>
        <translation>正解マス数。網掛けは行き詰まり、×はミス</translation>
    </message>
    <message>
        <source>Moment of the solve</source>
        <translation>ゲームの時点</translation>
    </message>
</context>
<context>
    <name>ninegrid::SolveReviewPage</name>
    <message>
        <source>Review</source>
        <translation>振り返り</translation>
    </message>
    <message>
        <source>Unfinished after %1</source>
        <extracomment>%1 is a length of time.</extracomment>
        <translation>%1で未完</translation>
    </message>
    <message>
        <source>The moves before %1 were not timed.</source>
        <extracomment>%1 is a time on the game&apos;s clock.</extracomment>
        <translation>%1より前の手には時間の記録がありません。</translation>
    </message>
    <message>
        <source>Practise it</source>
        <extracomment>A button under a sentence that names a technique.</extracomment>
        <translation>練習する</translation>
    </message>
    <message>
        <source>Challenge a friend</source>
        <translation>友達に挑戦状</translation>
    </message>
    <message>
        <source>The link is copied. Whoever opens it races this run.</source>
        <translation>リンクをコピーしました。開いた人はこの走りと競えます。</translation>
    </message>
    <message numerus="yes">
        <source>with %n hint(s)</source>
        <translation>
            <numerusform>ヒント%n回</numerusform>
        </translation>
    </message>
    <message>
        <source>with help</source>
        <translation>助けあり</translation>
    </message>
    <message>
        <source>solution seen</source>
        <extracomment>After the time of a solve: &quot;4:26 · solution seen&quot;.</extracomment>
        <translation>解答を表示</translation>
    </message>
</context>
<context>
    <name>ninegrid::SolvedList</name>
    <message numerus="yes">
        <source>%n mistake(s)</source>
        <translation>
            <numerusform>ミス%n回</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n hint(s)</source>
        <translation>
            <numerusform>ヒント%n回</numerusform>
        </translation>
    </message>
    <message>
        <source>Review</source>
        <translation>振り返り</translation>
    </message>
</context>
<context>
    <name>ninegrid::SolvedPage</name>
    <message>
        <source>Solved games</source>
        <translation>クリアしたゲーム</translation>
    </message>
    <message>
        <source>Nothing solved yet</source>
        <translation>まだクリアしたゲームはありません</translation>
    </message>
    <message>
        <source>Finish a puzzle, and it will be here to review.</source>
        <translation>問題をクリアすると、ここで振り返れます。</translation>
    </message>
</context>
<context>
    <name>ninegrid::StandingsCard</name>
    <message numerus="yes">
        <source>%n win(s)</source>
        <translation>
            <numerusform>%n勝</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n点</numerusform>
        </translation>
    </message>
    <message>
        <source>Points at this table</source>
        <translation>このテーブルの得点</translation>
    </message>
    <message>
        <source>The cup’s final standings</source>
        <translation>カップの最終順位</translation>
    </message>
    <message>
        <source>The cup after race %1 of %2</source>
        <translation>カップ 第%1戦終了時（全%2戦）</translation>
    </message>
    <message>
        <source>With equal points, the better place in the last race decides.</source>
        <translation>同点の場合は、直前のレースの順位で決まります。</translation>
    </message>
</context>
<context>
    <name>ninegrid::StartPage</name>
    <message>
        <source>Race</source>
        <extracomment>The title of the page where a race is set up.</extracomment>
        <translation>レース</translation>
    </message>
    <message>
        <source>Host a table</source>
        <translation>テーブルを開く</translation>
    </message>
    <message>
        <source>Race bots</source>
        <translation>ボットとレース</translation>
    </message>
    <message>
        <source>Tables nearby</source>
        <translation>近くのテーブル</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>あなたの名前</translation>
    </message>
    <message>
        <source>Join by address</source>
        <translation>アドレスで参加</translation>
    </message>
    <message>
        <source>Computer name, address or link</source>
        <translation>コンピューター名、アドレス、リンク</translation>
    </message>
    <message>
        <source>Table code</source>
        <translation>テーブルのコード</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>参加</translation>
    </message>
    <message>
        <source>Race history</source>
        <translation>過去のレース</translation>
    </message>
    <message>
        <source>League</source>
        <extracomment>The people who have raced at this computer&apos;s tables, with their wins and cups.</extracomment>
        <translation>リーグ</translation>
    </message>
    <message>
        <source>Join %1’s table</source>
        <extracomment>%1 is the host&apos;s name.</extracomment>
        <translation>%1のテーブルに参加</translation>
    </message>
</context>
<context>
    <name>ninegrid::StatisticsPage</name>
    <message>
        <source>Statistics</source>
        <translation>統計</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>難易度</translation>
    </message>
    <message>
        <source>Nothing solved at this level yet</source>
        <translation>この難易度はまだクリアしていません</translation>
    </message>
    <message>
        <source>Finish a puzzle, and your times will appear here.</source>
        <translation>問題をクリアすると、タイムがここに表示されます。</translation>
    </message>
    <message>
        <source>Solved</source>
        <extracomment>How many puzzles were solved.</extracomment>
        <translation>クリア数</translation>
    </message>
    <message>
        <source>Best</source>
        <extracomment>The best time.</extracomment>
        <translation>ベスト</translation>
    </message>
    <message>
        <source>Median</source>
        <translation>中央値</translation>
    </message>
    <message>
        <source>Mistakes</source>
        <translation>ミス</translation>
    </message>
    <message>
        <source>Hints</source>
        <translation>ヒント</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>表示</translation>
    </message>
    <message>
        <source>Times</source>
        <translation>タイム</translation>
    </message>
    <message>
        <source>Par</source>
        <translation>目安</translation>
    </message>
    <message>
        <source>Techniques</source>
        <translation>技法</translation>
    </message>
    <message>
        <source>Solved games</source>
        <translation>クリアしたゲーム</translation>
    </message>
    <message>
        <source>Time against par</source>
        <translation>目安との比較</translation>
    </message>
    <message>
        <source>You are beating par without hints. Ready for the next level?</source>
        <translation>ヒントなしで目安を上回っています。次の難易度に進みますか？</translation>
    </message>
    <message>
        <source>Variant</source>
        <translation>バリエーション</translation>
    </message>
</context>
<context>
    <name>ninegrid::StepsPanel</name>
    <message>
        <source>Steps available now</source>
        <translation>今使えるステップ</translation>
    </message>
    <message>
        <source>Close the list</source>
        <translation>一覧を閉じる</translation>
    </message>
    <message>
        <source>Explain</source>
        <extracomment>A button: go through the chosen step in words.</extracomment>
        <translation>解説</translation>
    </message>
    <message numerus="yes">
        <source>%n step(s)</source>
        <translation>
            <numerusform>%nステップ</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ninegrid::StorageProblem</name>
    <message>
        <source>The disk is full. Your last good save is kept, and saving goes on once there is room.</source>
        <translation>ディスクがいっぱいです。最後の正常な保存データは残っており、空きができると保存を再開します。</translation>
    </message>
    <message>
        <source>Nothing new can be saved in %1. Check that you may write to that folder.</source>
        <extracomment>%1 is a folder.</extracomment>
        <translation>%1に保存できません。このフォルダーへの書き込み権限を確認してください。</translation>
    </message>
    <message>
        <source>%1 could not be saved, as another Ninegrid window is using it.</source>
        <translation>%1は別のNinegridのウィンドウが使用中のため、保存できませんでした。</translation>
    </message>
    <message>
        <source>%1 has grown too large to save. Its last good save is kept.</source>
        <translation>%1が大きくなりすぎて保存できません。最後の正常な保存データは残っています。</translation>
    </message>
    <message>
        <source>A saved file was damaged, so its last good copy is used. The damaged file is kept as %1.</source>
        <translation>保存ファイルが壊れていたため、最後の正常なコピーを使います。壊れたファイルは%1として残してあります。</translation>
    </message>
    <message>
        <source>A saved file was damaged and has no good copy. The damaged file is kept as %1.</source>
        <translation>保存ファイルが壊れており、正常なコピーもありません。壊れたファイルは%1として残してあります。</translation>
    </message>
    <message>
        <source>%1 cannot be read, and is left as it is.</source>
        <translation>%1は読み込めないため、そのまま残します。</translation>
    </message>
    <message>
        <source>%1 comes from a newer Ninegrid, and is left as it is. Update Ninegrid to use it.</source>
        <translation>%1は新しいNinegridで作られているため、そのまま残します。使うにはNinegridを更新してください。</translation>
    </message>
</context>
<context>
    <name>ninegrid::StreakCard</name>
    <message>
        <source>Today&apos;s puzzle</source>
        <translation>今日の問題</translation>
    </message>
    <message numerus="yes">
        <source>Daily streak: %n day(s)</source>
        <translation>
            <numerusform>連続記録：%n日</numerusform>
        </translation>
    </message>
    <message>
        <source>No daily streak</source>
        <translation>連続記録なし</translation>
    </message>
    <message numerus="yes">
        <source>Longest: %n day(s)</source>
        <translation>
            <numerusform>最長：%n日</numerusform>
        </translation>
    </message>
    <message>
        <source>Solve today&apos;s puzzle to start one.</source>
        <translation>今日の問題を解いて始めましょう。</translation>
    </message>
    <message>
        <source>Calendar</source>
        <translation>カレンダー</translation>
    </message>
</context>
<context>
    <name>ninegrid::SudokuPadWriter</name>
    <message>
        <source>Fill every row, column and outlined region with 1 to %1.</source>
        <extracomment>%1 is the highest digit.</extracomment>
        <translation>各行、各列、太線で囲まれた各領域に、1から%1を1つずつ入れます。</translation>
    </message>
    <message>
        <source>Fill every row, column and box with 1 to %1.</source>
        <translation>各行、各列、各ブロックに、1から%1を1つずつ入れます。</translation>
    </message>
    <message>
        <source>Each marked diagonal holds every digit once.</source>
        <translation>印のある各対角線に、すべての数字が1つずつ入ります。</translation>
    </message>
    <message>
        <source>Each shaded area holds every digit once.</source>
        <translation>網掛けの各エリアに、すべての数字が1つずつ入ります。</translation>
    </message>
    <message>
        <source>Cells that have the same place in their boxes differ.</source>
        <translation>各ブロックで同じ位置にあるマスには、別の数字が入ります。</translation>
    </message>
</context>
<context>
    <name>ninegrid::SumLine</name>
    <message>
        <source>The selected cells add up to %1.</source>
        <translation>選択したマスの合計は%1です。</translation>
    </message>
    <message>
        <source>Cage of %1: %2</source>
        <extracomment>%1 is a cage&apos;s sum, and %2 the sets of digits that make it: &quot;1+8, 2+7, 3+6&quot;.</extracomment>
        <translation>合計%1のケージ：%2</translation>
    </message>
    <message>
        <source>Cage of %1: no digits fit</source>
        <extracomment>%1 is a cage&apos;s sum.</extracomment>
        <translation>合計%1のケージ：入る数字がありません</translation>
    </message>
</context>
<context>
    <name>ninegrid::TableCalls</name>
    <message>
        <source>The race starts</source>
        <translation>レースが始まります</translation>
    </message>
    <message>
        <source>Everyone is waiting for you</source>
        <translation>みんながあなたを待っています</translation>
    </message>
    <message>
        <source>The result is in</source>
        <translation>結果が出ました</translation>
    </message>
    <message>
        <source>You have a seat</source>
        <translation>席に着きました</translation>
    </message>
    <message>
        <source>%1 has come</source>
        <extracomment>%1 is a player&apos;s name.</extracomment>
        <translation>%1が来ました</translation>
    </message>
    <message>
        <source>The race started without you</source>
        <translation>あなたを待たずに始まりました</translation>
    </message>
</context>
<context>
    <name>ninegrid::TableChoices</name>
    <message>
        <source>Even it out</source>
        <extracomment>A switch: the table chooses everyone&apos;s head start so that all finish together.</extracomment>
        <translation>自動調整</translation>
    </message>
    <message>
        <source>Variant</source>
        <translation>バリエーション</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>難易度</translation>
    </message>
    <message>
        <source>Races</source>
        <extracomment>A cup is three or five races whose points add up. Each button has room for about 14 letters.</extracomment>
        <translation>レース</translation>
    </message>
    <message>
        <source>Single races</source>
        <translation>1戦ずつ</translation>
    </message>
    <message>
        <source>Cup of 3</source>
        <translation>3戦カップ</translation>
    </message>
    <message>
        <source>Cup of 5</source>
        <translation>5戦カップ</translation>
    </message>
    <message>
        <source>Sets the head starts so that all should finish together, and adjusts them after each race</source>
        <translation>全員が同時に終わるようにハンデを決め、レースごとに調整します</translation>
    </message>
    <message>
        <source>Standard</source>
        <extracomment>The two kinds of table. A Friendly one has head starts and no rating.</extracomment>
        <translation>標準</translation>
    </message>
    <message>
        <source>Friendly</source>
        <translation>フレンドリー</translation>
    </message>
    <message>
        <source>Kind of table</source>
        <translation>テーブルの種類</translation>
    </message>
    <message>
        <source>The same grid for all. Rated.</source>
        <translation>全員同じ盤面。レート対象。</translation>
    </message>
    <message>
        <source>Head starts, help and variants.</source>
        <translation>ハンデ、おたすけ、バリエーション。</translation>
    </message>
    <message>
        <source>That ends this cup without a champion, and clears its points.</source>
        <translation>このカップは優勝者なしで終わり、得点は消えます。</translation>
    </message>
    <message>
        <source>End the cup</source>
        <translation>カップを終える</translation>
    </message>
</context>
<context>
    <name>ninegrid::TableList</name>
    <message>
        <source>Looking for tables…</source>
        <translation>テーブルを探しています…</translation>
    </message>
    <message>
        <source>A friend’s table appears here by itself.</source>
        <translation>友達のテーブルは自動でここに表示されます。</translation>
    </message>
    <message>
        <source>Nothing yet? Use the same network as the host, not guest Wi-Fi, and allow Ninegrid in both firewalls. Or join by address.</source>
        <translation>見つからない場合は、ゲスト用Wi-Fiではなくホストと同じネットワークを使い、両方のファイアウォールでNinegridを許可してください。アドレスでも参加できます。</translation>
    </message>
    <message>
        <source>This computer is on no network. Connect it to the host’s Wi-Fi or cable.</source>
        <translation>このコンピューターはネットワークに接続されていません。Wi-Fiかケーブルでホストのネットワークに接続してください。</translation>
    </message>
    <message>
        <source>%1’s table</source>
        <extracomment>%1 is the host&apos;s name.</extracomment>
        <translation>%1のテーブル</translation>
    </message>
    <message>
        <source>Another version</source>
        <translation>別バージョン</translation>
    </message>
    <message>
        <source>%1 of %2 seats</source>
        <extracomment>How many seats are taken, such as &quot;2 of 4 seats&quot;.</extracomment>
        <translation>%2席中%1席</translation>
    </message>
    <message>
        <source>needs a code</source>
        <translation>コードが必要</translation>
    </message>
    <message>
        <source>Racing</source>
        <extracomment>A table&apos;s state: a race is under way.</extracomment>
        <translation>レース中</translation>
    </message>
    <message>
        <source>Full</source>
        <extracomment>A table&apos;s state: no seat is free.</extracomment>
        <translation>満席</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>参加</translation>
    </message>
    <message>
        <source>Watch</source>
        <extracomment>What a press on a table does that is racing or full.</extracomment>
        <translation>観戦</translation>
    </message>
</context>
<context>
    <name>ninegrid::TablePages</name>
    <message>
        <source>You are the host. Closing Ninegrid ends the race for everyone.</source>
        <translation>あなたはホストです。Ninegridを閉じると全員のレースが終了します。</translation>
    </message>
    <message>
        <source>Close anyway</source>
        <translation>それでも閉じる</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>再戦</translation>
    </message>
    <message>
        <source>You are the host. Leaving closes the table for everyone.</source>
        <translation>あなたはホストです。退席すると全員のテーブルが閉じます。</translation>
    </message>
    <message>
        <source>Leave anyway</source>
        <translation>それでも退席</translation>
    </message>
    <message>
        <source>If you leave now, your place counts, but you get no replay.</source>
        <translation>今退席すると、順位は記録されますがリプレイは残りません。</translation>
    </message>
    <message>
        <source>Closing Ninegrid now counts as resigning.</source>
        <translation>今Ninegridを閉じるとリタイアになります。</translation>
    </message>
    <message>
        <source>You are the host. Closing Ninegrid closes the table for everyone.</source>
        <translation>あなたはホストです。Ninegridを閉じると全員のテーブルが閉じます。</translation>
    </message>
    <message>
        <source>Leaving now counts as resigning.</source>
        <translation>今退席するとリタイアになります。</translation>
    </message>
    <message>
        <source>Keep it running</source>
        <extracomment>A button: the host gives up their seat, and the guests keep the table.</extracomment>
        <translation>開いたままにする</translation>
    </message>
    <message>
        <source>The host has not heard of your finish yet. If you leave now, it will not count.</source>
        <translation>ホストにはまだ完成が届いていません。今抜けると記録されません。</translation>
    </message>
    <message>
        <source>Somebody has joined as %1, and asks for that seat back.</source>
        <extracomment>%1 is the name of a player who has lost their connection in this race.</extracomment>
        <translation>%1という名前で参加した人が、その席に戻りたがっています。</translation>
    </message>
    <message>
        <source>Give it back</source>
        <translation>席を戻す</translation>
    </message>
    <message>
        <source>Next race</source>
        <translation>次のレース</translation>
    </message>
    <message>
        <source>New cup</source>
        <translation>新しいカップ</translation>
    </message>
    <message>
        <source>Show the code for phones</source>
        <translation>スマートフォン用のコードを表示</translation>
    </message>
    <message>
        <source>League</source>
        <translation>リーグ</translation>
    </message>
    <message>
        <source>The cup would end without a champion.</source>
        <translation>カップは優勝者なしで終わります。</translation>
    </message>
</context>
<context>
    <name>ninegrid::TechniqueTable</name>
    <message>
        <source>The techniques that you meet will appear here, from your next game on.</source>
        <translation>次のゲームから、出会ったテクニックがここに表示されます。</translation>
    </message>
    <message>
        <source>Games with this step</source>
        <extracomment>Headings of a table: a technique, and in how many games it was met without and with a hint.</extracomment>
        <translation>このステップがあったゲーム</translation>
    </message>
    <message>
        <source>Unaided</source>
        <translation>自力</translation>
    </message>
    <message>
        <source>With a hint</source>
        <translation>ヒントあり</translation>
    </message>
</context>
<context>
    <name>ninegrid::TechniqueText</name>
    <message>
        <source>Unique rectangle, type %1</source>
        <translation>ユニークレクタングル タイプ%1</translation>
    </message>
    <message>
        <source>Last cell</source>
        <translation>最後の1マス</translation>
    </message>
    <message>
        <source>Hidden single</source>
        <translation>隠れたシングル</translation>
    </message>
    <message>
        <source>Naked single</source>
        <translation>裸のシングル</translation>
    </message>
    <message>
        <source>Pointing</source>
        <translation>ポインティング</translation>
    </message>
    <message>
        <source>Claiming</source>
        <translation>クレーミング</translation>
    </message>
    <message>
        <source>Naked pair</source>
        <translation>二国同盟</translation>
    </message>
    <message>
        <source>Hidden pair</source>
        <translation>隠れ二国同盟</translation>
    </message>
    <message>
        <source>Naked triple</source>
        <translation>三国同盟</translation>
    </message>
    <message>
        <source>Hidden triple</source>
        <translation>隠れ三国同盟</translation>
    </message>
    <message>
        <source>X-Wing</source>
        <translation>X-Wing</translation>
    </message>
    <message>
        <source>Swordfish</source>
        <translation>ソードフィッシュ</translation>
    </message>
    <message>
        <source>Skyscraper</source>
        <translation>スカイスクレイパー</translation>
    </message>
    <message>
        <source>2-String Kite</source>
        <translation>2ストリングカイト</translation>
    </message>
    <message>
        <source>XY-Wing</source>
        <translation>XY-Wing</translation>
    </message>
    <message>
        <source>Empty Rectangle</source>
        <translation>エンプティレクタングル</translation>
    </message>
    <message>
        <source>Finned X-Wing</source>
        <translation>フィン付きX-Wing</translation>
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
        <translation>四国同盟</translation>
    </message>
    <message>
        <source>Jellyfish</source>
        <translation>ジェリーフィッシュ</translation>
    </message>
    <message>
        <source>Hidden quad</source>
        <translation>隠れ四国同盟</translation>
    </message>
    <message>
        <source>Finned Swordfish</source>
        <translation>フィン付きソードフィッシュ</translation>
    </message>
    <message>
        <source>BUG+1</source>
        <translation>BUG+1</translation>
    </message>
    <message>
        <source>Finned Jellyfish</source>
        <translation>フィン付きジェリーフィッシュ</translation>
    </message>
    <message>
        <source>X-Chain</source>
        <translation>Xチェーン</translation>
    </message>
    <message>
        <source>XY-Chain</source>
        <translation>XYチェーン</translation>
    </message>
    <message>
        <source>Alternating chain</source>
        <translation>交互推論チェーン（AIC）</translation>
    </message>
    <message>
        <source>ALS-XZ</source>
        <translation>ALS-XZ</translation>
    </message>
    <message>
        <source>Forcing chain</source>
        <translation>フォーシングチェーン</translation>
    </message>
    <message>
        <source>Remote pair</source>
        <translation>リモートペア</translation>
    </message>
    <message>
        <source>Hidden rectangle</source>
        <translation>隠れたレクタングル</translation>
    </message>
    <message>
        <source>Simple colouring</source>
        <translation>シンプルカラーリング</translation>
    </message>
    <message>
        <source>WXYZ-Wing</source>
        <translation>WXYZウィング</translation>
    </message>
    <message>
        <source>Sue de Coq</source>
        <translation>スー・ド・コック</translation>
    </message>
    <message>
        <source>Grouped chain</source>
        <translation>グループチェーン</translation>
    </message>
    <message>
        <source>Last cell of a cage</source>
        <translation>ケージの最後のマス</translation>
    </message>
    <message>
        <source>Rule of 45</source>
        <translation>45の法則</translation>
    </message>
    <message>
        <source>Cage combinations</source>
        <translation>ケージの組み合わせ</translation>
    </message>
    <message>
        <source>Digit that a cage must hold</source>
        <translation>ケージに必須の数字</translation>
    </message>
    <message>
        <source>Cage and house overlap</source>
        <translation>ケージとの重なり</translation>
    </message>
    <message>
        <source>Innies and outies</source>
        <translation>イニーとアウティー</translation>
    </message>
    <message>
        <source>Law of leftovers</source>
        <translation>はみ出しの法則</translation>
    </message>
    <message>
        <source>Digit that a clue forces</source>
        <extracomment>A clue is a thermometer, an arrow, a dot or the like, and not a given digit.</extracomment>
        <translation>制約で決まる数字</translation>
    </message>
    <message>
        <source>What a clue allows</source>
        <translation>制約が許す数字</translation>
    </message>
    <message>
        <source>Ways to fill a clue</source>
        <translation>制約の埋め方</translation>
    </message>
    <message>
        <source>Digit that a clue must hold</source>
        <translation>制約に必須の数字</translation>
    </message>
    <message>
        <source>Seeing every place</source>
        <translation>全部の場所が見えるマス</translation>
    </message>
    <message>
        <source>Looking ahead</source>
        <translation>先読み</translation>
    </message>
</context>
<context>
    <name>ninegrid::TimeChart</name>
    <message>
        <source>Chart of times</source>
        <translation>タイムのグラフ</translation>
    </message>
    <message>
        <source>The latest game first: %1</source>
        <extracomment>%1 is a list of times with their dates.</extracomment>
        <translation>新しい順：%1</translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <extracomment>%1 is a game&apos;s time, such as 4:07, and %2 its date.</extracomment>
        <translation>%2に%1</translation>
    </message>
    <message>
        <source>%1 on %2, not counted for best time</source>
        <extracomment>%1 is a game&apos;s time, such as 4:07, and %2 its date.</extracomment>
        <translation>%2に%1、ベストタイム対象外</translation>
    </message>
    <message>
        <source>Median</source>
        <translation>中央値</translation>
    </message>
    <message>
        <source>Not counted for best time</source>
        <translation>ベストタイム対象外</translation>
    </message>
</context>
<context>
    <name>ninegrid::TrendChart</name>
    <message numerus="yes">
        <source>%1: %2 on average in the last %n game(s)</source>
        <extracomment>%1 is what is measured, such as &quot;Mistakes&quot;, and %2 its mean.</extracomment>
        <translation>
            <numerusform>%1：直近%nゲームの平均は%2</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ninegrid::Words</name>
    <message>
        <source>Easy</source>
        <translation>初級</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>中級</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>上級</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>難問</translation>
    </message>
    <message>
        <source>Extreme</source>
        <translation>超難問</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>黄</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>緑</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>青</translation>
    </message>
    <message>
        <source>Violet</source>
        <translation>紫</translation>
    </message>
    <message>
        <source>The givens clash: two %1s in row %2.</source>
        <translation>初期数字が重複しています。%2行目に%1が2つあります。</translation>
    </message>
    <message>
        <source>The givens clash: two %1s in column %2.</source>
        <translation>初期数字が重複しています。%2列目に%1が2つあります。</translation>
    </message>
    <message>
        <source>The givens clash: two %1s in box %2.</source>
        <translation>初期数字が重複しています。ブロック%2に%1が2つあります。</translation>
    </message>
    <message numerus="yes">
        <source>The grid has %n clue(s); no puzzle has fewer than 17.</source>
        <translation>
            <numerusform>初期数字が%n個しかありません。17個以上必要です。</numerusform>
        </translation>
    </message>
    <message>
        <source>The grid has no solution.</source>
        <translation>この盤面には解がありません。</translation>
    </message>
    <message>
        <source>The grid has more than one solution.</source>
        <translation>この盤面には解が複数あります。</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>クラシック</translation>
    </message>
    <message>
        <source>Killer</source>
        <translation>キラー</translation>
    </message>
    <message>
        <source>Sudoku X</source>
        <translation>対角線</translation>
    </message>
    <message>
        <source>Jigsaw</source>
        <translation>ジグソー</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <extracomment>A variant and a level, as in &quot;Killer · Hard&quot;.</extracomment>
        <translation>%1・%2</translation>
    </message>
    <message>
        <source>The givens clash: two %1s in region %2.</source>
        <translation>初期数字が重複しています。領域%2に%1が2つあります。</translation>
    </message>
    <message>
        <source>The givens clash: two %1s on diagonal %2.</source>
        <translation>初期数字が重複しています。対角線%2に%1が2つあります。</translation>
    </message>
    <message>
        <source>The givens clash: two %1s in shaded area %2.</source>
        <translation>初期数字が重複しています。網掛けエリア%2に%1が2つあります。</translation>
    </message>
    <message>
        <source>The givens clash: two %1s in cage %2.</source>
        <translation>初期数字が重複しています。ケージ%2に%1が2つあります。</translation>
    </message>
    <message>
        <source>The puzzle is too hard to check: whether it has exactly one solution could not be settled in a few seconds.</source>
        <translation>この問題は難しすぎて検証できません。解が1つだけかどうかを数秒では確かめられませんでした。</translation>
    </message>
    <message>
        <source>Thermo</source>
        <extracomment>Three kinds of Sudoku: with thermometers, with arrows, and with black and white dots.</extracomment>
        <translation>サーモ</translation>
    </message>
    <message>
        <source>Arrow</source>
        <translation>アロー</translation>
    </message>
    <message>
        <source>Dots</source>
        <translation>ドット</translation>
    </message>
    <message>
        <source>As drawn</source>
        <extracomment>In place of a level, for a puzzle that is played as its setter drew it.</extracomment>
        <translation>図のまま</translation>
    </message>
    <message>
        <source>Special rules · %1</source>
        <translation>特殊ルール・%1</translation>
    </message>
</context>
</TS>
