<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
<context>
    <name>ninegrid::ClueReasons</name>
    <message numerus="yes">
        <source>%1 has %n cell(s) after it, so it is at most %2.</source>
        <extracomment>%1 is a cell, and %2 a digit.</extracomment>
        <translation>
            <numerusform>%1 has %n cell after it, so it is at most %2.</numerusform>
            <numerusform>%1 has %n cells after it, so it is at most %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 has %n cell(s) before it, so it is at least %2.</source>
        <translation>
            <numerusform>%1 has %n cell before it, so it is at least %2.</numerusform>
            <numerusform>%1 has %n cells before it, so it is at least %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 lies %n cell(s) before it, so it is at most %2.</source>
        <extracomment>%1 is a cell, and %2 a digit. &quot;It&quot; is the cell of the sentence before.</extracomment>
        <translation>
            <numerusform>%1 lies %n cell before it, so it is at most %2.</numerusform>
            <numerusform>%1 lies %n cells before it, so it is at most %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 lies %n cell(s) after it, so it is at least %2.</source>
        <extracomment>%1 is a cell, and %2 a digit. &quot;It&quot; is the cell of the sentence before.</extracomment>
        <translation>
            <numerusform>%1 lies %n cell after it, so it is at least %2.</numerusform>
            <numerusform>%1 lies %n cells after it, so it is at least %2.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ninegrid::CollectionPage</name>
    <message numerus="yes">
        <source>%n given(s)</source>
        <translation>
            <numerusform>%n given</numerusform>
            <numerusform>%n givens</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln puzzle(s)</source>
        <translation>
            <numerusform>%Ln puzzle</numerusform>
            <numerusform>%Ln puzzles</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln cannot be played here</source>
        <extracomment>How many of a file&apos;s puzzles are faulty or have rules that Ninegrid does not play.</extracomment>
        <translation>
            <numerusform>%Ln cannot be played here</numerusform>
            <numerusform>%Ln cannot be played here</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ninegrid::Compliments</name>
    <message numerus="yes">
        <source>Within %n second(s) of the winner</source>
        <extracomment>Kind words about one player of a race, with room for about 45 letters.</extracomment>
        <translation>
            <numerusform>Within %n second of the winner</numerusform>
            <numerusform>Within %n seconds of the winner</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n right in a row</source>
        <translation>
            <numerusform>%n right in a row</numerusform>
            <numerusform>%n right in a row</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Cracked %n cell(s)</source>
        <translation>
            <numerusform>Cracked %n cell</numerusform>
            <numerusform>Cracked %n cells</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ninegrid::EnterPage</name>
    <message numerus="yes">
        <source>%n given(s)</source>
        <translation>
            <numerusform>%n given</numerusform>
            <numerusform>%n givens</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n clue(s) so far</source>
        <translation>
            <numerusform>%n clue so far</numerusform>
            <numerusform>%n clues so far</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This cage has %n cell(s). Type its sum.</source>
        <translation>
            <numerusform>This cage has %n cell. Type its sum.</numerusform>
            <numerusform>This cage has %n cells. Type its sum.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This line has %n cell(s) so far.</source>
        <translation>
            <numerusform>This line has %n cell so far.</numerusform>
            <numerusform>This line has %n cells so far.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n clue(s) so far, and more than one solution.</source>
        <translation>
            <numerusform>%n clue so far, and more than one solution.</numerusform>
            <numerusform>%n clues so far, and more than one solution.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The region at %1 has %n cell(s), and needs %2.</source>
        <extracomment>%1 is a cell, such as R1C3, and %2 is a number.</extracomment>
        <translation>
            <numerusform>The region at %1 has %n cell, and needs %2.</numerusform>
            <numerusform>The region at %1 has %n cells, and needs %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s) without a region, from %1.</source>
        <extracomment>%1 is the first of those cells, such as R1C3.</extracomment>
        <translation>
            <numerusform>%n cell without a region, from %1.</numerusform>
            <numerusform>%n cells without a region, from %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>With %n cell(s), its sum is at least %1 and at most %2. Select it and type the sum again.</source>
        <extracomment>%1 and %2 are sums.</extracomment>
        <translation>
            <numerusform>With %n cell, its sum is at least %1 and at most %2. Select it and type the sum again.</numerusform>
            <numerusform>With %n cells, its sum is at least %1 and at most %2. Select it and type the sum again.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s) without a cage, from %1.</source>
        <extracomment>%1 is the first of those cells, such as R1C3.</extracomment>
        <translation>
            <numerusform>%n cell without a cage, from %1.</numerusform>
            <numerusform>%n cells without a cage, from %1.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ninegrid::FinishPanel</name>
    <message numerus="yes">
        <source>%n mistake(s)</source>
        <translation>
            <numerusform>%n mistake</numerusform>
            <numerusform>%n mistakes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n hint(s)</source>
        <translation>
            <numerusform>%n hint</numerusform>
            <numerusform>%n hints</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n day(s) in a row</source>
        <translation>
            <numerusform>%n day in a row</numerusform>
            <numerusform>%n days in a row</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ninegrid::GamesPage</name>
    <message numerus="yes">
        <source>%n game(s) deleted.</source>
        <translation>
            <numerusform>%n game deleted.</numerusform>
            <numerusform>%n games deleted.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ninegrid::HistoryPage</name>
    <message numerus="yes">
        <source>%n race(s)</source>
        <translation>
            <numerusform>%n race</numerusform>
            <numerusform>%n races</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ninegrid::LeaguePage</name>
    <message numerus="yes">
        <source>%n race(s)</source>
        <translation>
            <numerusform>%n race</numerusform>
            <numerusform>%n races</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n win(s)</source>
        <translation>
            <numerusform>%n win</numerusform>
            <numerusform>%n wins</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n cup(s)</source>
        <translation>
            <numerusform>%n cup</numerusform>
            <numerusform>%n cups</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ninegrid::LobbyPage</name>
    <message numerus="yes">
        <source>After the first finish the others have %n second(s).</source>
        <translation>
            <numerusform>After the first finish the others have %n second.</numerusform>
            <numerusform>After the first finish the others have %n seconds.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ninegrid::NotesDrill</name>
    <message numerus="yes">
        <source>Count from 1 to 9, and look for each digit in the tinted row, column and box. You have %n more to find.</source>
        <translation>
            <numerusform>Count from 1 to 9, and look for each digit in the tinted row, column and box. You have %n more to find.</numerusform>
            <numerusform>Count from 1 to 9, and look for each digit in the tinted row, column and box. You have %n more to find.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ninegrid::PadKey</name>
    <message numerus="yes">
        <source>%n missing</source>
        <translation>
            <numerusform>%n missing</numerusform>
            <numerusform>%n missing</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ninegrid::PlayTools</name>
    <message numerus="yes">
        <source>Candidates were added to your own notes in %n cell(s).</source>
        <translation>
            <numerusform>Candidates were added to your own notes in %n cell.</numerusform>
            <numerusform>Candidates were added to your own notes in %n cells.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ninegrid::PrintPage</name>
    <message numerus="yes">
        <source>%n page(s)</source>
        <translation>
            <numerusform>%n page</numerusform>
            <numerusform>%n pages</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ninegrid::RacePage</name>
    <message numerus="yes">
        <source>%n watching</source>
        <translation>
            <numerusform>%n watching</numerusform>
            <numerusform>%n watching</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ninegrid::RaceWords</name>
    <message numerus="yes">
        <source>%n right</source>
        <extracomment>How many of the 81 squares hold the right digit.</extracomment>
        <translation>
            <numerusform>%n right</numerusform>
            <numerusform>%n right</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ninegrid::ReadWords</name>
    <message numerus="yes">
        <source>The grid has %n cell(s), not 81.</source>
        <translation>
            <numerusform>The grid has %n cell, not 81.</numerusform>
            <numerusform>The grid has %n cells, not 81.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The grid has %n row(s), not 9.</source>
        <translation>
            <numerusform>The grid has %n row, not 9.</numerusform>
            <numerusform>The grid has %n rows, not 9.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The region at row %1, column %2 has %n cell(s), and needs one for each digit.</source>
        <translation>
            <numerusform>The region at row %1, column %2 has %n cell, and needs one for each digit.</numerusform>
            <numerusform>The region at row %1, column %2 has %n cells, and needs one for each digit.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In this grid, row %1 has %n cell(s), not %2.</source>
        <translation>
            <numerusform>In this grid, row %1 has %n cell, not %2.</numerusform>
            <numerusform>In this grid, row %1 has %n cells, not %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The jigsaw&apos;s regions are given for %n cell(s), not %1.</source>
        <translation>
            <numerusform>The jigsaw&apos;s regions are given for %n cell, not %1.</numerusform>
            <numerusform>The jigsaw&apos;s regions are given for %n cells, not %1.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ninegrid::ReadyBar</name>
    <message numerus="yes">
        <source>Waiting for a seat, with %n ahead of you</source>
        <translation>
            <numerusform>Waiting for a seat, with %n ahead of you</numerusform>
            <numerusform>Waiting for a seat, with %n ahead of you</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ninegrid::ReplayBoards</name>
    <message numerus="yes">
        <source>%n wrong</source>
        <extracomment>How many squares hold a wrong digit.</extracomment>
        <translation>
            <numerusform>%n wrong</numerusform>
            <numerusform>%n wrong</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ninegrid::ResultPage</name>
    <message numerus="yes">
        <source>%n mistake(s)</source>
        <translation>
            <numerusform>%n mistake</numerusform>
            <numerusform>%n mistakes</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ninegrid::SeatEditor</name>
    <message numerus="yes">
        <source>Head start: %n more digit(s) given</source>
        <translation>
            <numerusform>Head start: %n more digit given</numerusform>
            <numerusform>Head start: %n more digits given</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ninegrid::Slides</name>
    <message numerus="yes">
        <source>It is the first of %n steps that prove a digit.</source>
        <extracomment>There are always at least two.</extracomment>
        <translation>
            <numerusform>It is the first of %n steps that prove a digit.</numerusform>
            <numerusform>It is the first of %n steps that prove a digit.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This is the whole chain. Its %n links are the solid arrows, and dashed ones join them. Let us follow it link by link.</source>
        <extracomment>There are always at least two.</extracomment>
        <translation>
            <numerusform>This is the whole chain. Its %n links are the solid arrows, and dashed ones join them. Let us follow it link by link.</numerusform>
            <numerusform>This is the whole chain. Its %n links are the solid arrows, and dashed ones join them. Let us follow it link by link.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This is the whole chain. Its %n links are the solid arrows. Let us follow it link by link.</source>
        <extracomment>There are always at least two.</extracomment>
        <translation>
            <numerusform>This is the whole chain. Its %n links are the solid arrows. Let us follow it link by link.</numerusform>
            <numerusform>This is the whole chain. Its %n links are the solid arrows. Let us follow it link by link.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This is the whole chain. Its %n links are the dashed arrows. Let us follow it link by link.</source>
        <extracomment>There are always at least two.</extracomment>
        <translation>
            <numerusform>This is the whole chain. Its %n links are the dashed arrows. Let us follow it link by link.</numerusform>
            <numerusform>This is the whole chain. Its %n links are the dashed arrows. Let us follow it link by link.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ninegrid::SoloPage</name>
    <message numerus="yes">
        <source>%n wrong digit(s), struck through.</source>
        <translation>
            <numerusform>%n wrong digit, struck through.</numerusform>
            <numerusform>%n wrong digits, struck through.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ninegrid::SolveReviewPage</name>
    <message numerus="yes">
        <source>with %n hint(s)</source>
        <translation>
            <numerusform>with %n hint</numerusform>
            <numerusform>with %n hints</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ninegrid::SolvedList</name>
    <message numerus="yes">
        <source>%n mistake(s)</source>
        <translation>
            <numerusform>%n mistake</numerusform>
            <numerusform>%n mistakes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n hint(s)</source>
        <translation>
            <numerusform>%n hint</numerusform>
            <numerusform>%n hints</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ninegrid::StandingsCard</name>
    <message numerus="yes">
        <source>%n win(s)</source>
        <translation>
            <numerusform>%n win</numerusform>
            <numerusform>%n wins</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n point</numerusform>
            <numerusform>%n points</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ninegrid::StepsPanel</name>
    <message numerus="yes">
        <source>%n step(s)</source>
        <translation>
            <numerusform>%n step</numerusform>
            <numerusform>%n steps</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ninegrid::StreakCard</name>
    <message numerus="yes">
        <source>Daily streak: %n day(s)</source>
        <translation>
            <numerusform>Daily streak: %n day</numerusform>
            <numerusform>Daily streak: %n days</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Longest: %n day(s)</source>
        <translation>
            <numerusform>Longest: %n day</numerusform>
            <numerusform>Longest: %n days</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ninegrid::TrendChart</name>
    <message numerus="yes">
        <source>%1: %2 on average in the last %n game(s)</source>
        <extracomment>%1 is what is measured, such as &quot;Mistakes&quot;, and %2 its mean.</extracomment>
        <translation>
            <numerusform>%1: %2 in the last %n game</numerusform>
            <numerusform>%1: %2 on average in the last %n games</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ninegrid::Words</name>
    <message numerus="yes">
        <source>The grid has %n clue(s); no puzzle has fewer than 17.</source>
        <translation>
            <numerusform>The grid has %n clue; no puzzle has fewer than 17.</numerusform>
            <numerusform>The grid has %n clues; no puzzle has fewer than 17.</numerusform>
        </translation>
    </message>
</context>
</TS>
