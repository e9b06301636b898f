#include "app/text/lesson_text.h"

namespace ninegrid {

LessonText LessonText::of(Technique technique)
{
    switch (technique) {
    case Technique::LastCell:
        return {
            tr("When a row, a column or a box has only one empty cell, that cell takes the one digit that is still missing there."),
            tr("A box has nine cells and must hold each of the nine digits once. Eight of them are there already, so the ninth has nowhere else to go. The same is true of a row and of a column."),
            tr("Look for a row, column or box that is almost full. Count from 1 to 9 along it, and the digit that you cannot find is the answer. Look again after each digit that you write, because it may leave another one almost full.")};
    case Technique::HiddenSingle:
        return {
            tr("Choose one digit, and ask where it can go in one box. Often all the empty cells but one are blocked, because that digit is already in their row or column. Then it goes in the cell that is left. On the board, the lines show what blocks each crossed-out cell."),
            tr("The box must hold the digit somewhere, and a digit cannot stand twice in a row or column. So when only one cell is not blocked, the digit must be there, even if other digits would seem to fit that cell too. That is why it is called hidden. It works for a row or a column just as for a box."),
            tr("Start with a digit that is on the board many times. Follow the rows and columns of those digits with your eye into a box that lacks it, and see which empty cells they miss. When the boxes give nothing, try rows and columns that have few empty cells.")};
    case Technique::NakedSingle:
        return {
            tr("This time, choose one empty cell and ask which digits can go in it. If eight different digits already stand in its row, its column and its box, the cell takes the ninth. On the board, the eight have dashed frames."),
            tr("A digit cannot stand twice in a row, column or box, so none of those eight can go in the cell. The cell must hold something, and only one digit is left. It is called naked because nothing else fits there to hide it."),
            tr("Look at cells where a well-filled row crosses a well-filled column or box. Count from 1 to 9, and pass over each digit that you find in any of the three. If you are left with two digits, move on to another cell.")};
    case Technique::Pointing:
        return {
            tr("Sometimes a digit has two or three possible cells in a box, and they all lie in the same row. They point along that row: you can cross the digit out in the rest of the row, outside the box. It works for a column too."),
            tr("The box must hold the digit. You do not yet know in which of those cells, but whichever it is, it will be in that row. A row holds each digit only once, so no other cell of the row can have it."),
            tr("Take one box and one digit at a time, and find that digit among the box’s notes. If all its places line up, follow the line out of the box and look for the same digit in the notes there.")};
    case Technique::Claiming:
        return {
            tr("Sometimes a digit has two or three possible cells in a row, and they all lie in the same box. The row claims the digit: you can cross it out in the rest of that box. It works for a column too."),
            tr("The row must hold the digit, and it can only do so inside that box. A box holds each digit only once, so the box’s cells in other rows cannot have it. This is Pointing the other way round: there you start from a box and clear a row, and here you start from a row and clear a box."),
            tr("Take one row or column and one digit at a time, and find that digit among its notes. If all its places are in one box, look for the same digit in the other cells of that box.")};
    case Technique::NakedPair:
        return {
            tr("Two cells in the same row, column or box each have just two candidates, and they are the same two. Then you can cross both digits out in all the other cells of that row, column or box."),
            tr("Here, both cells can only be 1 or 9. If one is 1 the other is 9, and the other way round. Either way the two cells use up both the 1 and the 9, and leave neither for another cell there."),
            tr("Look for cells with exactly two notes. For each, glance along its row, its column and its box for a twin with the same two.")};
    case Technique::HiddenPair:
        return {
            tr("In one row, column or box, two digits can go only in the same two cells. Then you can cross out all the other candidates in those two cells."),
            tr("Both digits must go somewhere, and those two cells are all that they have. So one takes one cell and one takes the other, which leaves no room for a third digit. The pair is called hidden because other notes stand around it."),
            tr("In a row, column or box, count the places of each missing digit. Remember the digits that have just two places. If two of them have the same two, you have found a pair.")};
    case Technique::NakedTriple:
        return {
            tr("Three cells in the same row, column or box have only three different candidates between them. Then you can cross those three digits out in all the other cells there. A cell need not have all three: here, one has only 2 and 9, and another only 3 and 9."),
            tr("The three cells need three different digits, and they have only those three to choose from. So they use up all of them, in some order, and leave none for another cell there."),
            tr("Look at cells with two or three notes. Take two that have only three digits between them, and search the same row, column or box for a third cell that adds no new digit.")};
    case Technique::HiddenTriple:
        return {
            tr("In one row, column or box, three digits can go only in the same three cells. Then you can cross out all the other candidates in those three cells. It still works if a digit fits in only two of the three cells."),
            tr("All three digits must go somewhere, and those three cells are all that they have. So they fill them, and leave no room for a fourth digit."),
            tr("In a row, column or box with many empty cells, list the digits that have only two or three places. Then see whether three of them keep to the same three cells.")};
    case Technique::XWing:
        return {
            tr("In two different rows, a digit has only two possible cells, and they are in the same two columns. The four cells form the corners of a rectangle. Then you can cross the digit out in the rest of those two columns. It also works with rows and columns swapped."),
            tr("If the upper row has the digit on the left, the lower row must have it on the right. If the upper row has it on the right, the lower row must have it on the left. These two ways are the strokes of the X on the board. In both, each column gets the digit from one of the corners, so no other cell of the column can have it."),
            tr("Look at one digit at a time. Find the rows in which it has exactly two places, and see whether two such rows line up. Then do the same for the columns. In a game, Edit > Tools > Show one digit’s notes makes this much easier.")};
    case Technique::Swordfish:
        return {
            tr("A Swordfish is an X-Wing with three rows. In each of them, a digit can go only in the same three columns, though it need not fit in all three. Then you can cross the digit out in the rest of those columns. It also works with rows and columns swapped."),
            tr("Each of the three rows needs the digit, and no two can have it in the same column. So between them they put it into all three columns, and no other cell of those columns can have it."),
            tr("Look at one digit at a time, and find the rows in which it has two or three places. See whether three such rows use only three columns between them. Then try the columns.")};
    case Technique::RemotePair:
        return {
            tr("Several cells have the same two candidates, and form a chain in which each sees the next: the two share a row, column or box. If the chain has four, six or eight cells, you can cross both digits out in any cell that sees both of its ends."),
            tr("Neighbours in the chain must differ, so the two digits take turns along it. After an even number of cells, the last has the digit that the first does not. So the ends hold both digits between them, just as a naked pair does."),
            tr("Look for four or more cells with the same two notes. Walk from one to the next, saying “this, that, this, that”, and look where a “this” and a “that” both see the same cell.")};
    case Technique::Skyscraper:
        return {
            tr("In two rows, a digit has only two possible cells each. One cell of each row lies in the same column: they are the base. The other two are the tips. You can cross the digit out in any cell that sees both tips, that is, shares a row, column or box with each. It also works with rows and columns swapped."),
            tr("The two cells of the base share a column, so at most one of them has the digit. A row that does not have it at the base must have it at the tip. So at least one tip has the digit, and a cell that sees both cannot."),
            tr("Search as for an X-Wing. When two rows line up at one end but not at the other, look at the cells in the boxes of the two tips.")};
    case Technique::TwoStringKite:
        return {
            tr("A digit has only two possible cells in a row, and only two in a column. These are the kite’s strings, and one end of each lies in the same box. You can cross the digit out in the cell that is in line with both of the far ends."),
            tr("The two ends in the box cannot both have the digit. A string that does not have it at that end must have it at its far end. So at least one far end has the digit, and the cell in line with both cannot."),
            tr("For one digit, find a row and a column that each have exactly two places for it. If they each have one in the same box, follow the far ends to where their row and column cross.")};
    case Technique::XyWing:
        return {
            tr("Three cells have two candidates each, here 2 and 4, 2 and 8, and 4 and 8. The first, the pivot, sees the other two, the wings: it shares a row, column or box with each. You can cross out the digit that the wings have in common, here 8, in any cell that sees both wings."),
            tr("If the pivot is 2, the wing with 2 and 8 must be 8. If the pivot is 4, the wing with 4 and 8 must be 8. So one of the wings is 8 either way, and a cell that sees both cannot be."),
            tr("Look only at cells with two notes. Try each as the pivot: does it see one cell with its first digit and one with its second, which both have the same other digit?")};
    case Technique::EmptyRectangle:
        return {
            tr("In one box, all the places of a digit lie in one row and one column, like a cross or an L. Outside the box, another row has only two places for the digit, and one of them is in that column. You can cross the digit out where the column of its other place meets the box’s row. It also works with rows and columns swapped."),
            tr("The outside row has the digit in one of its two places. If it is the far one, the cell in question is in the same column. If it is the one in line with the box, it blocks the box’s column, so the box must have the digit in its row, and the cell is in that row. Either way the cell cannot have it."),
            tr("For one digit, look for a box in which four cells that form a rectangle lack it: the empty rectangle. Follow the arms of what is left, and look for a row or column with just two places that ends on one of them.")};
    case Technique::FinnedXWing:
        return {
            tr("This is almost an X-Wing, but one of its rows has one or two extra places for the digit, in the same box as a corner. They are called the fin. You can still cross the digit out in the X-Wing’s columns, but only inside the box of the fin."),
            tr("If the fin does not have the digit, what is left is a plain X-Wing, which clears its columns. If the fin has it, no other cell of that box can. A cell that is in one of the columns and in that box loses the digit in both cases."),
            tr("Whenever an X-Wing is spoilt by an extra place, check whether that place shares a box with a corner. The corner itself may even be filled already.")};
    case Technique::XyzWing:
        return {
            tr("This is like an XY-Wing, but the pivot has all three digits, here 1, 2 and 6. It sees one wing with 1 and 2 and another with 1 and 6, sharing a row, column or box with each. You can cross out the 1 in any cell that sees all three of them."),
            tr("If the pivot is 2 or 6, one of the wings must be 1. Otherwise the pivot itself is 1. So one of the three cells is 1, and a cell that sees them all cannot be."),
            tr("Start from a cell with three notes. Look in its box for a cell with two of them, and along its row or column for a cell with another two. What you can cross out lies in the pivot’s box, on that row or column.")};
    case Technique::WWing:
        return {
            tr("Two cells far apart have the same two candidates, here 6 and 8. Somewhere else, a row, column or box has only two places for the 6, and each place sees one of the two cells: it shares a row, column or box with it. You can cross out the 8 in any cell that sees both of the two cells."),
            tr("One of the two places must have the 6. It takes the 6 away from the cell that it sees, which must then be 8. So at least one of the two cells is 8, and a cell that sees both cannot be."),
            tr("Find two cells with the same two notes that do not see each other. If a cell that sees both has one of those digits, look for two places of the other digit that join them.")};
    case Technique::UniqueRectangle1:
        return {
            tr("Four empty cells form a rectangle that lies in just two boxes. Three of its corners have only the same two candidates. Then you can cross both of these digits out in the fourth corner."),
            tr("If all four corners ended up with those two digits, you could swap them round, and every row, column and box would still be right. The puzzle would have two solutions. But it has only one, so the fourth corner must hold something else."),
            tr("Look for three cells with the same two notes that make an L. Check that the rectangle lies in two boxes and not in four, and then look at the fourth corner.")};
    case Technique::UniqueRectangle2:
        return {
            tr("Four empty cells form a rectangle in two boxes. Two neighbouring corners have only the same two candidates. The other two have those and one extra digit, the same in both. You can cross that digit out in any cell that shares a row, column or box with both of them."),
            tr("If the four corners held only the pair, its digits could swap places, and the puzzle would have two solutions. It has only one, so one of those two corners must hold the extra digit."),
            tr("Start from two cells with the same two notes in one row or column. Look across for two cells that complete a rectangle and have the same three notes.")};
    case Technique::UniqueRectangle4:
        return {
            tr("Four empty cells form a rectangle in two boxes, and two neighbouring corners have only the same two candidates. In a row, column or box that the other two corners share, one digit of that pair fits nowhere else. Then you can cross the pair’s other digit out in both of them."),
            tr("One of those two corners must hold the first digit. If the other held the second, all four corners would have only the pair. Its digits could then swap places, and the puzzle would have two solutions. It has only one."),
            tr("Start from two cells with the same two notes in one row or column, and find the two that complete the rectangle. Then count the places of each digit of the pair in their row, column or box.")};
    case Technique::UniqueRectangle3:
        return {
            tr("Four empty cells form a rectangle in two boxes. Two neighbouring corners have only the same two candidates, and the other two have some extra digits. Treat those two as a single cell that has just the extra digits. If it makes a naked pair or triple with other cells, you can cross out what that rules out."),
            tr("If the four corners held only the pair, its digits could swap places, and the puzzle would have two solutions. So one of the two corners must hold an extra digit. It does not matter which corner, because both lie in the same row, column or box as the other cells."),
            tr("When a rectangle has two or three different extra digits, look along the row, column or box of those corners for cells that have only these digits.")};
    case Technique::HiddenRectangle:
        return {
            tr("Four empty cells form a rectangle in two boxes, and one corner has only two candidates. In the row and in the column of the opposite corner, one of these digits fits only in the rectangle. Then you can cross the other digit out in that opposite corner."),
            tr("If the opposite corner held the other digit, the first would have to go in both corners beside it, and that would settle the last corner too. All four would hold only the pair. Its digits could then swap places, and the puzzle would have two solutions."),
            tr("Start from a cell with two notes, and find a rectangle whose corners all have both among theirs. Then count the places of each digit in the row and the column of the opposite corner.")};
    case Technique::SimpleColouring:
        return {
            tr("Where a digit has only two places in a row, column or box, give them different colours. Go on from each coloured cell in the same way. You can cross the digit out in any cell that sees both colours, that is, shares a row, column or box with each. And if two cells of one colour see each other, you can cross it out in all cells of that colour."),
            tr("Of two such places exactly one has the digit. So the digit is in all the cells of one colour and in none of the other. A cell that sees both colours sees the digit either way. A colour that would put it twice in a row, column or box must be the false one."),
            tr("Choose a digit that has exactly two places in many rows, columns and boxes. In a game, mark the cells with two colours, and then look at the places that are left uncoloured.")};
    case Technique::WxyzWing:
        return {
            tr("Three cells in one row, column or box have four candidates between them. A fourth cell has just two of these digits, here 1 and 3, and it sees every 1 in the three cells: it shares a row, column or box with each. You can cross out the 3 in any cell that sees all the 3s of these four cells."),
            tr("Either the fourth cell is 3, or it is 1. If it is 1, the three cells lose their 1s. They then have three digits for three cells and need them all, including the 3. So one of the four cells is 3 either way."),
            tr("Start from a cell with two notes. In a row, column or box nearby, look for three cells that have those two digits and only two more.")};
    case Technique::NakedQuad:
        return {
            tr("Four cells in the same row, column or box have only four different candidates between them. Then you can cross those four digits out in all the other cells there. A cell need not have all four."),
            tr("The four cells need four different digits, and they have only those four to choose from. So they use up all of them, and leave none for another cell there."),
            tr("Try rows, columns and boxes with eight or nine empty cells. Gather the cells with the fewest notes, and count how many different digits they have.")};
    case Technique::Jellyfish:
        return {
            tr("A Jellyfish is an X-Wing with four rows. In each of them, a digit can go only in the same four columns, though it need not fit in all four. Then you can cross the digit out in the rest of those columns. It also works with rows and columns swapped."),
            tr("Each of the four rows needs the digit, and no two can have it in the same column. So between them they put it into all four columns, and no other cell of those columns can have it."),
            tr("Choose a digit that is hardly on the board yet. Find the rows in which it has two to four places, and see whether four of them use only four columns between them.")};
    case Technique::HiddenQuad:
        return {
            tr("In one row, column or box, four digits can go only in the same four cells. Then you can cross out all the other candidates in those four cells."),
            tr("All four digits must go somewhere, and those four cells are all that they have. So they fill them, and leave no room for a fifth digit."),
            tr("It is rare, and worth a look only in a row, column or box that is nearly empty. List the digits that have at most four places there, and see whether four of them keep to the same four cells.")};
    case Technique::FinnedSwordfish:
        return {
            tr("This is almost a Swordfish: in three rows, a digit fits only in three columns, but for some extra places that all lie in one box. They are called the fin. You can still cross the digit out in the rest of those columns, but only inside the box of the fin."),
            tr("If the fin does not have the digit, what is left is a plain Swordfish, which clears its columns. If the fin has it, no other cell of that box can. A cell that is in one of the columns and in that box loses the digit in both cases."),
            tr("Whenever a Swordfish is spoilt by one or two extra places, check whether they lie in one box through which one of its columns runs.")};
    case Technique::BugPlusOne:
        return {
            tr("Near the end of a puzzle, every empty cell may have two candidates, except for one cell with three. One of those three digits appears three times among the notes of that cell’s row, column and box. That digit is right, so you can cross out the other two."),
            tr("Without that digit, every cell would have two candidates, and every missing digit two places in each row, column and box. Solvers call this a “bivalue universal grave”, or BUG. Any way to fill it gives a second, in which each cell takes its other candidate. The puzzle has only one solution, so the extra digit must be true."),
            tr("When nearly all the cells have two notes, check whether exactly one has three. Then count how often each of its digits is noted in its row.")};
    case Technique::FinnedJellyfish:
        return {
            tr("This is almost a Jellyfish: in four rows, a digit fits only in four columns, but for some extra places that all lie in one box. They are called the fin. You can still cross the digit out in the rest of those columns, but only inside the box of the fin."),
            tr("If the fin does not have the digit, what is left is a plain Jellyfish, which clears its columns. If the fin has it, no other cell of that box can. A cell that is in one of the columns and in that box loses the digit in both cases."),
            tr("Whenever a Jellyfish is spoilt by one or two extra places, check whether they lie in one box through which one of its columns runs.")};
    case Technique::SueDeCoq:
        return {
            tr("Where a row crosses a box, three cells have five candidates between them, here 2, 3, 6, 7 and 9. Another cell of the row has only 3 and 6, and another cell of the box only 2 and 9. Then you can cross out 3 and 6 in the rest of the row, 2 and 9 in the rest of the box, and 7 in both. It also works in a column, and with two cells that have four candidates."),
            tr("The cell in the row takes one of 3 and 6, and the cell in the box one of 2 and 9. That leaves just three digits for the three cells in the crossing, so they need them all. The row has then used up its 3, 6 and 7, and the box its 2, 7 and 9."),
            tr("Look where a row or column crosses a box for cells with at least two more digits than cells. Then look along the line, and in the box, for cells with two notes that split those digits between them.")};
    case Technique::XChain:
        return {
            tr("An X-Chain follows one digit across the board. A solid arrow joins the only two places in a row, column or box: if the digit is not here, it is there. A dashed arrow joins two cells that share a row, column or box: if it is here, it is not there. They take turns, and the first and last are solid. You can cross the digit out in any cell that shares a row, column or box with each end."),
            tr("Suppose the first cell does not have the digit. Then the second has it, so the third does not, so the fourth does, and so on to the last. So at least one of the two ends has the digit."),
            tr("For one digit, mark each row, column and box in which it has exactly two places. Then join these pairs end to end. A Skyscraper and a Kite are the shortest such chains.")};
    case Technique::XyChain:
        return {
            tr("An XY-Chain runs through cells with two candidates each. Each sees the next, sharing a row, column or box with it, and has a digit in common with it. If the same digit is left over at both ends, you can cross it out in any cell that sees both ends."),
            tr("Suppose the first cell is not that digit. Then it takes its other one, which the second cell loses, so that takes its other one, and so on. The last cell ends up with the digit. So at least one of the two ends has it."),
            tr("Start at a cell with two notes, and choose one of them to look for. Suppose that the cell is the other, and follow what that forces through cells with two notes until your digit turns up.")};
    case Technique::AlternatingChain:
        return {
            tr("This chain mixes the links of X-Chains and XY-Chains. A solid arrow says “if this is false, that is true”: it joins the only two candidates of a cell, or the only two places of a digit. A dashed arrow says “if this is true, that is false”. They take turns, and the first and last are solid. You can cross out any candidate that would make both ends false."),
            tr("Suppose the first candidate is false. Then the second is true, so the third is false, and so on until the last is true. So at least one of the two ends is true, and whatever would prevent both cannot be."),
            tr("Start from a cell with two notes, or a digit with two places, and suppose that one of them is false. Follow the chain, and at each true candidate ask what it and your starting point would both rule out.")};
    case Technique::GroupedChain:
        return {
            tr("This is an alternating chain in which two or three places of a digit count as one, because they lie in one box and in one row or column. Such a group is true if any of its cells has the digit. As before, you can cross out any candidate that would make both ends of the chain false."),
            tr("You need not know which cell of a group has the digit. As in Pointing, the rest of its row or column and of its box cannot have it. So the chain goes on just as from a single cell, and at least one of its ends is true."),
            tr("When a chain stops at a row, column or box with three or four places for the digit, see whether they fall into just two groups. If one group is false, the other is true.")};
    case Technique::AlsXz:
        return {
            tr("An almost locked set, or ALS, is a group of cells in one row, column or box with one more candidate than cells. Find two such groups that share two digits, called X and Z. If every X in one group shares a row, column or box with every X in the other, you can cross out Z in any cell that does so with all the Zs of both groups."),
            tr("Only one of the groups can have the X. The other is left with as many digits as cells, so it needs them all, including the Z. So at least one of the groups has the Z."),
            tr("A cell with two notes is the smallest such group, and a good start. Look nearby for two cells with three digits, or three cells with four, that include both of its digits.")};
    case Technique::ForcingChain:
        return {
            tr("When no other technique helps, suppose that one candidate is true, and follow what that forces, a cell at a time. If you reach a cell with no digit left, or a digit with no place left, you can cross out the candidate that you started from."),
            tr("Each step follows for certain from the ones before. So if the end is impossible, the only thing that can be wrong is what you supposed. A chain that reaches no dead end proves nothing, unless it fills the whole grid."),
            tr("Start from a cell with two notes whose digits each force several others. In a game, set a bookmark first, so that you can return to it.")};
    case Technique::CageRemainder:
        return {
            tr("In a Killer, dashed lines mark out cages. The digits in a cage are all different, and add up to the small number in its corner. When only one cell of a cage is empty, it takes what the others still lack."),
            tr("The cage must make its sum exactly. Here, the digits in a cage of 10 make 9 so far, and only a 1 brings it to 10."),
            tr("Look for small cages, and look at a cage again whenever you write in it. In a game, selecting a cell shows the ways to make its cage’s sum.")};
    case Technique::RuleOf45:
        return {
            tr("Every row, column and box adds up to 45. Add up the cages that lie wholly inside one. If they leave just one cell over, it holds what is missing from 45. If the cages that cover it stick out by just one cell, that cell holds what goes beyond 45."),
            tr("A row, column or box holds each digit from 1 to 9 once, and these add up to 45. The cages tell you the same total in another way, so the difference must be in the one cell that they do not have in common. Two rows, columns or boxes together make 90."),
            tr("Look for a box, or a row or column along the edge, whose cages follow its outline almost exactly. Cells that are filled already are no obstacle: just count their digits in.")};
    case Technique::CageCombinations:
        return {
            tr("There are often only a few ways to make a cage’s sum. Two cells that add up to 16 can only be 7 and 9. You can cross out every candidate in the cage that none of the ways uses."),
            tr("The digits of a cage must differ, so 8 and 8 will not do. Whatever ends up in the cage is one of the ways that are left, so a digit that is in none of them cannot be there."),
            tr("Start with very small and very large sums, which have the fewest ways: 3, 4, 16 and 17 in two cells, or 6, 7, 23 and 24 in three. Look again when a cell of the cage loses a candidate.")};
    case Technique::CageDigit:
        return {
            tr("Sometimes every way to make a cage’s sum uses the same digit. Here, two cells must add up to 6, and only 2 and 4 are left to do it, so one of them has a 2. You can cross that digit out in any cell that shares a row, column or box with all its places in the cage."),
            tr("However the cage is filled, the digit is in it. So one of its places there has it, and a cell that would clash with each of them cannot."),
            tr("List the ways of a cage that has only two or three, and look for a digit that they all have. It helps most when the cage lies in one row, column or box.")};
    case Technique::CageOverlap:
        return {
            tr("Sometimes all the places of a digit in a row, column or box lie in one cage. Then the cage must hold that digit there. Drop the ways to make its sum that do not, and cross out the candidates that only those ways used."),
            tr("The row, column or box must have the digit somewhere, and it has no place for it outside the cage. So a way to fill the cage without it would leave the digit with no place at all."),
            tr("Look at high and low digits, such as 9 and 1, because many cages cannot use them. When one has only two or three places left in a row, column or box, see whether they share a cage.")};
    case Technique::InniesAndOuties:
        return {
            tr("The rule of 45 also helps when several cells are left over. Cells inside a row, column or box that its whole cages leave over are called innies, and cells that stick out are called outies. You know their sum, so treat them like a cage, and cross out the candidates that cannot make it."),
            tr("Each row, column and box adds up to 45, so the cages settle the sum of these cells just as they would for one. But they are no real cage: two of them may hold the same digit, unless they share a row, column, box or cage."),
            tr("Add up the cages of a box, or of a few rows or columns side by side, that leave only two or three cells over. A very small or very large sum tells you the most.")};
    case Technique::ClueRemainder:
        return {
            tr("In an Arrow puzzle, the digits along each arrow add up to the digit in its circle. They may repeat, unless they share a row, column or box. Arrows, thermometers and dots are called clues. Sometimes the digits that are written on a clue leave just one digit for another of its cells. Here, the circle is 9 and the arrow has a 4, so its other cell is 5."),
            tr("Any other digit would break the clue, whatever the rest of the grid holds. Take an arrow’s digits from its circle, and what is left goes in its last cell. If it is the circle that is empty, add them up instead."),
            tr("Whenever you write a digit on an arrow or in its circle, look at the arrow’s other cells. One that has a single empty cell is always ready. You need no notes for this.")};
    case Technique::ClueLimits:
        return {
            tr("In a Thermo puzzle, digits rise along each thermometer, from its round bulb to its tip. They may rise by more than one at a time. Such a clue keeps some digits out of its cells before you know anything else. Here, the bulb has four cells after it, so it is at most 5. The tip has four before it, so it is at least 5."),
            tr("Each cell of a thermometer must be higher than the one before. With a 6 in this bulb, the next cells would be at least 7, 8 and 9, and nothing would be left for the tip. Other clues have limits too: the circle of an arrow with two cells is never 1."),
            tr("Begin with the longest thermometers. Count up from 1 at the bulb for each cell’s lowest digit, and down from 9 at the tip for its highest. Count again from any digit that you write on it.")};
    case Technique::ClueFillings:
        return {
            tr("In a Dots puzzle, the digits on the two sides of a white dot differ by 1. At a black dot, one is twice the other. Not every possible dot is shown. What is ruled out in one cell of such a clue limits the other. Here, one side of a white dot can only be 6, 7 or 8. None of them goes with a 3, so you can cross out the 3 on the other side."),
            tr("Each cell must take one of its candidates, and together they must keep the clue. A candidate that has no partner across the dot cannot be true. In the same way, a candidate on a thermometer or an arrow must fit with some choice for all its other cells."),
            tr("When a cell beside a dot loses a candidate, ask of each note across the dot which partner it would need. Then go on to the next dot, because the loss may run along a whole chain of them.")};
    case Technique::SeenPlaces:
        return {
            tr("Two cells see each other when they cannot hold the same digit. Since digits rise along a thermometer, all its cells see each other, even with no row, column or box in common. If a cell sees every place that a digit has in some row, column or box, you can cross the digit out in that cell. Here, column 4 has two places for its 4. The cell beside them sees one along its row, and the other along the thermometer."),
            tr("The row, column or box must have the digit in one of those places. Whichever it is, the same digit in the cell would clash with it."),
            tr("Look where a thermometer slants or bends out of a box. Take a digit with only two or three places in a row, column or box, some of them on the thermometer. Then follow it to a cell that is in line with the other places.")};
    case Technique::ClueDigit:
        return {
            tr("Sometimes every way to fill a clue uses the same digit. At a black dot, one digit is twice the other. Here, its two cells can only be 2 and 4, or 4 and 8, so one of them has a 4. You can cross that digit out in any cell that shares a row, column or box with both."),
            tr("However the clue is filled, the digit is on it. So one of its places there has it, and a cell that would clash with each of them cannot."),
            tr("A black dot has only four ways: 1 and 2, 2 and 4, 4 and 8, or 3 and 6. List those that are left, and look for a digit that they all have. At a white dot whose cells have only three consecutive digits, such as 7, 8 and 9, the middle one is always used.")};
    case Technique::LookAhead:
        return {
            tr("Suppose that a cell on a clue holds one of its candidates, and work out what the clue then leaves for its other cells. If that leaves a cell with no digit, or a digit with no place, you can cross out the candidate. Here, digits must rise along the thermometer, so a 3 in its bulb would keep the 2 out of the next cell too. Then the 2 would have nowhere to go."),
            tr("The clue could be filled in that way by itself, but not without breaking a row, a column, a box or another clue. So what you supposed cannot be true."),
            tr("Look for a low or a high digit whose last places in a row, column or box all lie on one thermometer. Try the notes that would push it off them. Cells that lie on two clues are worth a look too.")};
    case Technique::LawOfLeftovers:
        return {
            tr("In a Jigsaw, regions of any shape take the place of the boxes. Compare some rows with the same number of regions that lie mostly in them. The cells of the rows that are outside those regions hold the same digits as the cells of the regions that are outside the rows. So a digit that fits nowhere in one set can be crossed out in the other. It works for columns too."),
            tr("Three rows hold each digit three times, and so do three regions. Take away the cells that they have in common, and what is left over on each side must be the same digits."),
            tr("Imagine a straight line across the grid, between two rows or two columns. Look for a place where only a few cells of the regions reach over it.")};
    }
    Q_UNREACHABLE();
}

} // namespace ninegrid
