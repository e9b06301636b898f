#include "app/ui/puzzles/collection_page.h"

#include "app/ui/board/board_widget.h"
#include "app/ui/puzzles/collection_list.h"
#include "app/ui/puzzles/puzzle_saver.h"
#include "app/ui/style/zoom.h"
#include "app/ui/widgets/button.h"
#include "app/ui/widgets/labels.h"
#include "app/ui/widgets/notice.h"
#include "core/play/history.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QFileInfo>

#include <algorithm>

namespace ninegrid {
namespace {

BoardView previewOf(const SavedGrid& grid)
{
    Sheet sheet(grid.givens());
    if (const Progress* progress = grid.progress())
        for (const Move& move : movesToReach(grid.givens(), progress->entries, progress->notes))
            sheet = sheet.after(move);
    return {.sheet = sheet, .clashes = clashingCells(sheet.digits())};
}

} // namespace

CollectionPage::CollectionPage(SolvedTest isSolved, std::function<bool(const Grid&)> isUnderWay)
    : Page({}, Body::Filling),
      m_isUnderWay(std::move(isUnderWay)),
      m_model(new CollectionModel(std::move(isSolved), this)),
      m_list(new CollectionList(m_model)),
      m_preview(new BoardWidget),
      m_heading(makeLabel({}, TextStyle::Heading)),
      m_details(makeLabel()),
      m_summary(makeLabel({}, TextStyle::Quiet)),
      m_play(new Button(tr("Play"), Icon::Play, Button::Kind::Primary)),
      m_saver(new PuzzleSaver(this))
{
    m_list->setAccessibleName(tr("Puzzles"));
    auto* side = new QVBoxLayout;
    side->setSpacing(6);
    side->addWidget(m_preview);
    side->addWidget(m_heading);
    side->addWidget(m_details);
    side->addStretch();
    auto* columns = new QHBoxLayout;
    auto* order = new QComboBox;
    order->setAccessibleName(tr("Order"));
    //: Orders of a list of puzzles. Par is the time that a typical player needs.
    order->addItems({tr("As in the file"), tr("By par time"), tr("By difficulty")});
    auto* listed = new QVBoxLayout;
    listed->setSpacing(6);
    listed->addWidget(order);
    listed->addWidget(m_list, 1);
    connect(order, &QComboBox::activated, this, [this](int chosen) {
        m_model->setOrder(static_cast<CollectionModel::Order>(chosen));
        m_list->setCurrentIndex(m_model->index(0));
        m_list->scrollToTop();
    });
    columns->addLayout(listed, 1);
    columns->addLayout(side);
    body()->addLayout(columns);
    auto* save = new Button(tr("Save as…"), Icon::Save);
    footer()->addWidget(m_summary, 1);
    footer()->addWidget(save);
    footer()->addWidget(m_play);
    setFocusProxy(m_list);

    connect(m_list->selectionModel(), &QItemSelectionModel::currentChanged, this, [this] {
        m_playsWhenChecked = false;
        refresh();
    });
    connect(m_model, &CollectionModel::batchGraded, this, [this] {
        refresh();
        if (m_playsWhenChecked)
            playCurrent();
    });
    connect(m_list, &CollectionList::chosen, this, &CollectionPage::playCurrent);
    connect(m_play, &Button::clicked, this, &CollectionPage::playCurrent);
    connect(save, &Button::clicked, this, &CollectionPage::saveReadable);
    connect(m_saver, &PuzzleSaver::saved, this, [this](const QString& sentence) {
        const bool whole = std::ranges::all_of(*collection().grids, isReadable);
        //: %1 is a sentence, such as "Saved as a.sdm."
        notice()->tell(Notice::Tone::Success,
                       whole ? sentence : tr("%1 What could not be read was left out.").arg(sentence));
    });
    connect(m_saver, &PuzzleSaver::failed, this,
            [this](const QString& sentence) { notice()->tell(Notice::Tone::Problem, sentence); });
}

void CollectionPage::open(const Collection& collection)
{
    const int widestTitle = zoomed(400);
    const QString name =
        QFontMetrics(titleFont()).elidedText(collection.fileName, Qt::ElideMiddle, widestTitle);
    setTitle(name.isEmpty() ? tr("Puzzles") : name);
    notice()->dismiss();
    m_model->setCollection(collection);
    m_list->setCurrentIndex(m_model->index(0));
    if (isVisible())
        startGrading();
}

void CollectionPage::showEvent(QShowEvent* /*event*/)
{
    startGrading();
    refresh();
}

void CollectionPage::hideEvent(QHideEvent* event)
{
    m_model->stopGrading();
    m_playsWhenChecked = false;
    Page::hideEvent(event);
}

void CollectionPage::resizeEvent(QResizeEvent* event)
{
    Page::resizeEvent(event);
    const int side = std::max(90, std::min(room().width() * 48 / 100, room().height() - zoomed(200)));
    m_preview->setFixedSize(side, side);
    m_heading->setFixedWidth(side);
    m_details->setFixedWidth(side);
}

void CollectionPage::startGrading()
{
    m_model->startGrading([this] { return m_list->visibleRows(); });
}

void CollectionPage::refresh()
{
    const int row = m_list->currentIndex().row();
    if (row < 0)
        return;
    const FoundGrid& found = m_model->entry(row);
    const EntryCaption caption = m_model->caption(row);
    BoardView preview = found.grid ? previewOf(*found.grid) : BoardView();
    preview.veiled = found.grid && m_isUnderWay(found.grid->givens());
    m_preview->setView(preview);
    m_heading->setText(tr("Puzzle %1").arg(m_model->numberAt(row)));
    m_play->setEnabled(caption.state != EntryCaption::State::Faulty);
    QStringList details{caption.verdict};
    if (const int clues = m_play->isEnabled() ? found.grid->givens().filled().size() : 0; clues > 0)
        details << tr("%n given(s)", nullptr, clues);
    details << caption.status;
    details.removeAll(QString());
    m_details->setText((details.join(u" · ") + u'\n' + CollectionModel::figures(caption)).trimmed());

    const int count = m_model->rowCount();
    QStringList summary{tr("%Ln puzzle(s)", nullptr, count)};
    if (m_model->faultyCount() > 0)
        //: How many of a file's puzzles are faulty or have rules that Ninegrid does not play.
        summary << tr("%Ln cannot be played here", nullptr, m_model->faultyCount());
    if (m_model->gradedCount() < count)
        //: %1 is a percentage of the puzzles.
        summary << tr("%1% graded").arg(m_model->gradedCount() * 100 / count);
    m_summary->setText(summary.join(u" · "));
}

void CollectionPage::playCurrent()
{
    const int row = m_list->currentIndex().row();
    if (row < 0)
        return;
    m_playsWhenChecked = m_model->awaitsCheck(row);
    if (const std::optional<Puzzle> puzzle = m_model->puzzleAt(row))
        emit chosen(*puzzle, SavedGrid(*m_model->entry(row).grid));
}

std::vector<ListedGrid> CollectionPage::fromCurrent() const
{
    // Some may yet turn out to be faulty.
    constexpr int most = 2 * batchSizes.back();
    std::vector<ListedGrid> grids;
    for (int row = std::max(0, m_list->currentIndex().row());
         row < m_model->rowCount() && std::ssize(grids) < most; ++row) {
        if (m_model->isFaulty(row))
            continue;
        const SavedGrid& grid = *m_model->entry(row).grid;
        grids.push_back({grid, m_model->numberAt(row), m_isUnderWay(grid.givens())});
    }
    return grids;
}

void CollectionPage::saveReadable()
{
    std::vector<SavedGrid> grids;
    for (const FoundGrid& found : *collection().grids)
        if (found.grid)
            grids.push_back(*found.grid);
    const QString name = QFileInfo(collection().fileName).completeBaseName();
    m_saver->saveAs(std::move(grids), name.isEmpty() ? QStringLiteral("sudoku") : name);
}

} // namespace ninegrid
