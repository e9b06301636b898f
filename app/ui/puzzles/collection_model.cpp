#include "app/ui/puzzles/collection_model.h"

#include "app/base/all_cores.h"
#include "app/formats/read/found_grid.h"
#include "app/formats/read/read_words.h"
#include "app/text/words.h"
#include "core/logic/par.h"

#include <QDeadlineTimer>

#include <algorithm>
#include <numeric>
#include <tuple>

namespace ninegrid {
namespace {

constexpr int gradingBatchPerCore = 256;

} // namespace

CollectionModel::Graded CollectionModel::gradeOf(const SavedGrid& grid)
{
    const auto puzzle = puzzleIn(grid);
    if (!puzzle)
        return {puzzle.error()};
    const Grid& givens = puzzle->givens();
    const Grade found = grade(givens);
    return {found.level, found.difficulty, parTime(givens),
            givens.layout().isClassic() ? nullptr : std::make_shared<const Puzzle>(*puzzle)};
}

/// Begins no entry after a moment, so that rows that have just scrolled into view never wait long behind hard
/// ones.
std::map<int, CollectionModel::Graded> CollectionModel::gradeBriefly(const FoundGrids& grids,
                                                                     const std::vector<int>& entries)
{
    const QDeadlineTimer deadline(std::chrono::milliseconds(40));
    std::map<int, Graded> grades;
    auto entry = entries.begin();
    onAllCores(
        entries.size(),
        [&](std::size_t at) {
            return at > 0 && deadline.hasExpired() ? std::nullopt
                                                   : std::optional(gradeOf(*grids[entries[at]].grid));
        },
        [&](const std::optional<Graded>& graded) {
            if (graded)
                grades.emplace(*entry, *graded);
            ++entry;
            return true;
        });
    return grades;
}

CollectionModel::CollectionModel(SolvedTest isSolved, QObject* parent)
    : QAbstractListModel(parent), m_isSolved(std::move(isSolved))
{
}

void CollectionModel::setCollection(const Collection& collection)
{
    stopGrading();
    beginResetModel();
    m_collection = collection;
    m_grades.assign(collection.grids->size(), std::nullopt);
    m_entries.resize(m_grades.size());
    std::iota(m_entries.begin(), m_entries.end(), 0);
    m_gradedAtSorting = 0;
    m_firstUngraded = 0;
    m_faulty = rowCount() - static_cast<int>(std::ranges::count_if(*collection.grids, isReadable));
    m_graded = m_faulty;
    endResetModel();
}

int CollectionModel::rowOf(int number) const
{
    return static_cast<int>(std::ranges::find(m_entries, number - 1) - m_entries.begin());
}

void CollectionModel::setOrder(Order order)
{
    m_order = order;
    sortRows();
}

void CollectionModel::sortRows()
{
    const auto keyOf = [this](int entry) {
        const std::optional<Graded>& graded = m_grades[entry];
        const bool known = graded && graded->verdict && m_order != Order::File;
        return std::tuple(!known, known && m_order == Order::Difficulty ? graded->difficulty : Difficulty(),
                          known ? graded->par : std::chrono::seconds(), entry);
    };
    emit layoutAboutToBeChanged();
    const std::vector<int> before = m_entries;
    std::ranges::sort(m_entries, {}, keyOf);
    for (const QModelIndex& kept : persistentIndexList())
        changePersistentIndex(kept, index(rowOf(before[kept.row()] + 1)));
    m_gradedAtSorting = m_graded;
    emit layoutChanged();
}

EntryCaption CollectionModel::caption(int row) const
{
    using State = EntryCaption::State;
    const FoundGrid& found = entry(row);
    const std::optional<Graded>& graded = m_grades[m_entries[row]];
    if (!found.grid)
        return {State::Faulty, ReadWords::atLine(found.line, ReadWords::error(found.grid.error()))};
    if (graded && !graded->verdict)
        return {State::Faulty, ReadWords::atLine(found.line, ReadWords::error(graded->verdict.error()))};

    const Grid& givens = graded && graded->puzzle ? graded->puzzle->givens() : found.grid->givens();
    EntryCaption words;
    if (graded)
        words.verdict = Words::level(*graded->verdict, givens.layout());
    if (graded && !givens.layout().isAsDrawn()) {
        words.difficulty = Words::difficulty(graded->difficulty);
        words.par = isVariant(found) ? QString() : Words::clock(graded->par);
    }
    if (found.grid->isSolved() || m_isSolved(givens)) {
        words.state = State::Solved;
        //: The state of one puzzle in a list.
        words.status = tr("Solved");
    } else if (found.grid->progress()) {
        words.state = State::Started;
        //: The state of one puzzle in a list.
        words.status = tr("Started");
    }
    return words;
}

bool CollectionModel::isFaulty(int row) const
{
    const std::optional<Graded>& graded = m_grades[m_entries[row]];
    return !entry(row).grid || (graded && !graded->verdict);
}

std::optional<Puzzle> CollectionModel::puzzleAt(int row) const
{
    const FoundGrid& found = entry(row);
    if (!found.grid)
        return std::nullopt;
    if (isVariant(found)) {
        const std::optional<Graded>& graded = m_grades[m_entries[row]];
        return graded && graded->puzzle ? std::optional(*graded->puzzle) : std::nullopt;
    }
    const auto puzzle = puzzleIn(*found.grid);
    return puzzle ? std::optional(*puzzle) : std::nullopt;
}

QString CollectionModel::figures(const EntryCaption& caption)
{
    if (caption.par.isEmpty())
        //: %1 is a puzzle's difficulty, such as 4.2.
        return caption.difficulty.isEmpty() ? QString() : tr("Difficulty %1").arg(caption.difficulty);
    //: %1 is a puzzle's difficulty, such as 4.2, and %2 the time that a typical player needs.
    return tr("Par %2 · Difficulty %1").arg(caption.difficulty, caption.par);
}

int CollectionModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_entries.size());
}

QVariant CollectionModel::data(const QModelIndex& index, int role) const
{
    if (role == Qt::AccessibleDescriptionRole)
        return figures(caption(index.row()));
    if (role != Qt::DisplayRole && role != Qt::AccessibleTextRole)
        return {};
    const EntryCaption words = caption(index.row());
    QStringList parts{QString::number(numberAt(index.row())), words.verdict, words.status};
    parts.removeAll(QString());
    return parts.join(u", ");
}

void CollectionModel::startGrading(std::function<Rows()> urgent)
{
    m_urgent = std::move(urgent);
    gradeNextBatch();
}

std::vector<int> CollectionModel::nextBatch()
{
    std::vector<int> entries;
    const Rows urgent = m_urgent();
    for (int row = urgent.first; row < std::min(urgent.first + urgent.count, rowCount()); ++row)
        if (awaitsGrade(m_entries[row]))
            entries.push_back(m_entries[row]);
    if (!entries.empty())
        return entries;
    while (m_firstUngraded < rowCount() && !awaitsGrade(m_firstUngraded))
        ++m_firstUngraded;
    const int end = std::min(m_firstUngraded + gradingBatchPerCore * QThread::idealThreadCount(), rowCount());
    for (int entry = m_firstUngraded; entry < end; ++entry)
        if (awaitsGrade(entry))
            entries.push_back(entry);
    return entries;
}

void CollectionModel::gradeNextBatch()
{
    const std::vector<int> entries = nextBatch();
    if (entries.empty())
        return;
    m_grading.run([grids = m_collection.grids, entries] { return gradeBriefly(*grids, entries); },
                  [this](const std::map<int, Graded>& grades) {
                      for (const auto& [at, graded] : grades) {
                          m_grades[at] = graded;
                          m_faulty += graded.verdict ? 0 : 1;
                      }
                      m_graded += static_cast<int>(grades.size());
                      // Rows that moved with every batch could be neither read nor clicked.
                      if (m_order != Order::File && m_graded >= std::min(2 * m_gradedAtSorting, rowCount()))
                          sortRows();
                      gradeNextBatch();
                      const Rows shown = m_urgent();
                      emit dataChanged(index(shown.first),
                                       index(std::min(shown.first + shown.count, rowCount()) - 1));
                      emit batchGraded();
                  });
}

} // namespace ninegrid
