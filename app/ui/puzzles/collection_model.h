#pragma once

#include "app/base/background.h"
#include "app/formats/read/found_grid.h"
#include "core/logic/grade.h"

#include <QAbstractListModel>

#include <map>

namespace ninegrid {

using SolvedTest = std::function<bool(const Grid& givens)>;

/// One entry of a collection in words.
struct EntryCaption {
    enum class State { Fresh, Started, Solved, Faulty };

    State state = State::Fresh;
    /// The level, or what is wrong and where. Empty until the entry is graded.
    QString verdict;
    /// Empty for a fresh or faulty entry.
    QString status;
    /// Empty until a puzzle is graded.
    QString difficulty;
    /// Also empty for a variant, as par is fitted to classic puzzles.
    QString par;
};

/// A collection's entries, which it grades off the GUI thread in short batches. Nothing is worked out for
/// a row until it is asked for, so a million rows cost no more to show than ten.
class CollectionModel : public QAbstractListModel {
    Q_OBJECT

public:
    struct Rows {
        int first = 0;
        int count = 0;
    };

    /// Any but the file's puts the lowest first, and what is ungraded or faulty last.
    enum class Order { File, Par, Difficulty };

    CollectionModel(SolvedTest isSolved, QObject* parent);

    void setCollection(const Collection& collection);
    const Collection& collection() const { return m_collection; }
    const FoundGrid& entry(int row) const { return (*m_collection.grids)[m_entries[row]]; }
    /// An entry's place in the file, from 1, and the row that has that number.
    int numberAt(int row) const { return m_entries[row] + 1; }
    int rowOf(int number) const;
    /// The rows are sorted again as more are graded. Indices that are kept follow their entries.
    void setOrder(Order order);
    EntryCaption caption(int row) const;
    /// As far as is known yet.
    bool isFaulty(int row) const;
    /// Checking a variant can take seconds, so it has no puzzle until it is graded.
    bool awaitsCheck(int row) const { return isVariant(entry(row)) && awaitsGrade(m_entries[row]); }
    std::optional<Puzzle> puzzleAt(int row) const;
    /// The rating and par in words, if there are any yet.
    static QString figures(const EntryCaption& caption);

    /// Each batch begins with the rows that are urgent at that moment.
    void startGrading(std::function<Rows()> urgent);
    void stopGrading() { m_grading.cancel(); }
    /// Both count the entries that could not be read.
    int gradedCount() const { return m_graded; }
    int faultyCount() const { return m_faulty; }

    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;

signals:
    void batchGraded();

private:
    struct Graded {
        Result<Level, ReadError> verdict;
        Difficulty difficulty;
        std::chrono::seconds par{};
        /// Only a variant's.
        std::shared_ptr<const Puzzle> puzzle;
    };

    static Graded gradeOf(const SavedGrid& grid);
    static std::map<int, Graded> gradeBriefly(const FoundGrids& grids, const std::vector<int>& entries);
    bool awaitsGrade(int entry) const { return (*m_collection.grids)[entry].grid && !m_grades[entry]; }
    void sortRows();
    std::vector<int> nextBatch();
    void gradeNextBatch();

    SolvedTest m_isSolved;
    Collection m_collection;
    /// In the file's order.
    std::vector<std::optional<Graded>> m_grades;
    /// The entry in each row.
    std::vector<int> m_entries;
    Order m_order = Order::File;
    int m_gradedAtSorting = 0;
    std::function<Rows()> m_urgent;
    int m_firstUngraded = 0;
    int m_graded = 0;
    int m_faulty = 0;
    Background m_grading;
};

} // namespace ninegrid
