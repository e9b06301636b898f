#pragma once

#include <array>
#include <compare>
#include <optional>
#include <string_view>

namespace ninegrid {

/// All that the engine, the puzzle text and the painters know of one kind of clue. Its words are in
/// app/text/clue_words.cpp.
struct RuleRow {
    /// What a clue's cells and number stand for.
    enum class Form {
        // The relation holds for these pairs of cells.
        Alone,        ///< One cell, paired with itself.
        Neighbours,   ///< Two cells that share a side.
        Line,         ///< Each cell and the next.
        Mirror,       ///< The first and the last, the second and the last but one, and so on.
        Halves,       ///< The cells of the first half, and in the same order those of the second.
        Around,       ///< One cell, and each neighbour that has no such clue.
        KingsMoves,   ///< No cells are listed from here on. Any two that touch at a corner.
        KnightsMoves, ///< Any two a knight's move apart.
        Undotted,     ///< Any neighbours without a dot.
        Unnumbered,   ///< Any neighbours without a numeral.
        // These have no relation.
        Cage,     ///< The digits differ and add up to the number.
        Distinct, ///< The digits differ.
        Rising,   ///< Each digit is higher than the one before.
        Run,      ///< The digits are consecutive, in any order.
        Between,  ///< The digits lie strictly between the first and the last.
        Arrow,    ///< As many cells as the number says are read as one figure, and the rest add up to it.
        Diagonal, ///< From the edge inwards. They add up to the number.
        Corner    ///< Four cells around a corner hold each digit of the number.
    };
    /// How a clue is drawn.
    enum class Figure {
        None,
        Cage,
        WhiteDot,
        BlackDot,
        Numeral,
        Thermometer,
        Arrow,
        DigitsInCircle,
        GreenLine,
        GreyLine,
        PurpleLine,
        LineBetweenCircles,
        SumOutside,
        Circle,
        Square,
        SmallDigits,
        ShadedTwins,
        PointingIn,
        PointingOut
    };

    /// Its name in code.
    std::string_view id;
    /// Its name in the puzzle text, which never changes.
    std::string_view tag;
    Form form = Form::Neighbours;
    Figure figure = Figure::None;
    /// The range of a clue's number.
    int least = 0;
    int most = 0;
    bool (*relation)(int first, int second, int number) = nullptr;
};

/// Whether the digit is one of the number's, as 3 is of 135.
constexpr bool isDigitOf(int number, int digit)
{
    return number != 0 && (number % 10 == digit || isDigitOf(number / 10, digit));
}

// clang-format off
inline constexpr auto ruleTable = [] {
    using enum RuleRow::Form;
    using Figure = RuleRow::Figure;
    return std::to_array<RuleRow>({
        {"cage", "k", Cage, Figure::Cage, 1, 45},
        {"distinct", "kd", Distinct, Figure::Cage},
        {"thermometer", "th", Rising, Figure::Thermometer},
        {"arrow", "ar", Arrow, Figure::Arrow, 1, 3},
        {"quadruple", "qu", Corner, Figure::DigitsInCircle, 1, 9999},
        {"between", "be", Between, Figure::LineBetweenCircles},
        {"little-killer", "lk", Diagonal, Figure::SumOutside, 1, 81},
        {"renban", "re", Run, Figure::PurpleLine},
        {"difference", "di", Neighbours, Figure::WhiteDot, 1, 8, [](int a, int b, int n) { return a == b + n || b == a + n; }},
        {"ratio", "ra", Neighbours, Figure::BlackDot, 2, 9, [](int a, int b, int n) { return a == b * n || b == a * n; }},
        {"xv", "xv", Neighbours, Figure::Numeral, 3, 17, [](int a, int b, int n) { return a + b == n; }},
        {"whisper", "wh", Line, Figure::GreenLine, 1, 8, [](int a, int b, int n) { return a >= b + n || b >= a + n; }},
        {"palindrome", "pa", Mirror, Figure::GreyLine, 0, 0, [](int a, int b, int) { return a == b; }},
        {"clone", "cl", Halves, Figure::ShadedTwins, 0, 0, [](int a, int b, int) { return a == b; }},
        {"odd", "od", Alone, Figure::Circle, 0, 0, [](int a, int, int) { return a % 2 == 1; }},
        {"even", "ev", Alone, Figure::Square, 0, 0, [](int a, int, int) { return a % 2 == 0; }},
        {"allowed", "al", Alone, Figure::SmallDigits, 1, 123456789, [](int a, int, int n) { return isDigitOf(n, a); }},
        {"minimum", "mi", Around, Figure::PointingIn, 0, 0, [](int a, int b, int) { return a < b; }},
        {"maximum", "ma", Around, Figure::PointingOut, 0, 0, [](int a, int b, int) { return a > b; }},
        {"anti-king", "ak", KingsMoves, Figure::None, 0, 0, [](int a, int b, int) { return a != b; }},
        {"anti-knight", "an", KnightsMoves, Figure::None, 0, 0, [](int a, int b, int) { return a != b; }},
        {"no-difference", "nd", Undotted, Figure::None, 1, 8, [](int a, int b, int n) { return a != b + n && b != a + n; }},
        {"no-ratio", "nr", Undotted, Figure::None, 2, 9, [](int a, int b, int n) { return a != b * n && b != a * n; }},
        {"no-xv", "nx", Unnumbered, Figure::None, 0, 0, [](int a, int b, int) { return a + b != 5 && a + b != 10; }},
    });
}();
// clang-format on

/// A kind of clue. Rule("cage") is checked against the table as it is compiled.
class Rule {
public:
    constexpr Rule() = default;
    constexpr explicit Rule(const RuleRow& row) : m_row(&row) {}
    consteval explicit Rule(std::string_view id)
    {
        while (m_row->id != id)
            ++m_row;
    }

    static constexpr std::optional<Rule> fromTag(std::string_view tag)
    {
        for (const RuleRow& row : ruleTable)
            if (row.tag == tag)
                return Rule(row);
        return std::nullopt;
    }

    constexpr const RuleRow* operator->() const { return m_row; }
    constexpr bool operator==(const Rule&) const = default;
    constexpr std::strong_ordering operator<=>(const Rule& other) const
    {
        return *this == other ? std::strong_ordering::equal : m_row->id <=> other->id;
    }

private:
    const RuleRow* m_row = ruleTable.data();
};

} // namespace ninegrid
