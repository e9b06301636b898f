#pragma once

#include "app/formats/read/found_grid.h"
#include "app/formats/read/xml_elements.h"

#include <set>

namespace ninegrid {

/// The rules of a KSudoku game: groups of cells, which do not say what they are, and cages.
class KSudokuGraph {
public:
    /// From the graph's own tag.
    static Result<KSudokuGraph, ReadError> from(const XmlElements& xml);

    int size() const { return m_plain.size(); }
    /// Takes the element if it is a group or a cage. False if that is damaged.
    bool add(XmlElements& xml);
    Result<Layout, ReadError> layout() const;

private:
    KSudokuGraph(Layout plain, QString name) : m_plain(std::move(plain)), m_name(std::move(name)) {}

    void addGroups(std::span<const House> houses);
    std::optional<CellSet> cellsOf(const QString& indices) const;

    /// Of the same size, with boxes and nothing else.
    Layout m_plain;
    QString m_name;
    std::set<CellSet> m_groups;
    std::vector<Clue> m_cages;
    bool m_hasOtherRules = false;
};

/// KSudoku counts its cells down the columns. Nothing for an index beyond the grid.
std::optional<Cell> cellOfKSudoku(int index, int size);

/// The game with its history played through, from a walk that has not yet begun.
FoundGrid readKSudokuSave(XmlElements& xml);

} // namespace ninegrid
