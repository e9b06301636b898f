#pragma once

#include "app/formats/read/found_grid.h"
#include "app/formats/read/plain_text.h"

namespace ninegrid {

/// Collects what a plain text holds, in order. It leaves out solutions and a puzzle's second form, joins a
/// jigsaw's givens and regions, and adds a fault for each puzzle that was passed over.
class FoundList {
public:
    enum class Form { Line, Link, Rows, Array, Span };

    void add(FoundGrid found, Form form);
    void passOverLine(QStringView line, int number);
    void passOverDigits(qsizetype digits, int number) { m_passedOver.addDigits(digits, number); }

    bool isOverfull() const { return overfull(m_found) || m_variants > mostVariantsInFile; }
    /// Whether the line before this one was a grid by itself.
    bool followsGridLine(int number) const { return m_lastForm == Form::Line && m_lastLine == number - 1; }
    /// Whether a puzzle without regions began a few lines before this one.
    bool awaitsRegionsAt(int number) const { return m_awaitsRegions && number - m_lastLine < 50; }
    bool hasLeadingRegions() const { return !m_leadingRegions.isEmpty(); }
    /// Whether the last thing found is a 4×4 or 6×6, and the line's digits are its solution.
    bool solvesSmallGrid(std::string_view line) const;
    FoundGrids finish();

private:
    void addUnread(std::optional<int> line);
    void refuseIfCaged(FoundGrid& found) const;
    void addRegions(const QString& ids, int line);
    bool takesLeadingRegions(const FoundGrid& found, Form form) const;
    void addFullGrid(FoundGrid found);
    bool replacesLast(const FoundGrid& found, Form form) const;
    void append(FoundGrid found);

    FoundGrids m_found;
    PassedOver m_passedOver;
    std::optional<Form> m_lastForm;
    int m_lastLine = 0;
    int m_variants = 0;
    /// Lines since the last grid that give a sum and its cells.
    int m_listedCages = 0;
    /// The last thing met was a puzzle's fault, so a full grid can only be its solution.
    bool m_isAfterFault = false;
    bool m_hasWrittenPuzzle = false;
    /// The last puzzle has not been given regions.
    bool m_awaitsRegions = false;
    /// Regions that stood before any givens hold for all that follow.
    QString m_leadingRegions;
};

} // namespace ninegrid
