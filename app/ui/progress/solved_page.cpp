#include "app/ui/progress/solved_page.h"

#include "app/storage/dates.h"
#include "app/text/review_words.h"
#include "app/text/words.h"
#include "app/ui/progress/card_list.h"
#include "app/ui/progress/empty_state.h"
#include "app/ui/style/zoom.h"
#include "app/ui/widgets/rows.h"

#include <QAbstractListModel>
#include <QBoxLayout>
#include <QKeyEvent>
#include <QPainter>
#include <QStyledItemDelegate>

namespace ninegrid {
namespace {

/// It gives the list its length, and screen readers their words.
class SolvedModel : public QAbstractListModel {
public:
    SolvedModel(SolvedList* list, int rows) : QAbstractListModel(list), m_list(list), m_rows(rows) {}

    int rowCount(const QModelIndex& parent) const override { return parent.isValid() ? 0 : m_rows; }
    QVariant data(const QModelIndex& index, int role) const override
    {
        return role == Qt::DisplayRole ? m_list->contentOf(index.row()).text() : QVariant();
    }

private:
    SolvedList* m_list;
    int m_rows;
};

class SolvedDelegate : public QStyledItemDelegate {
public:
    explicit SolvedDelegate(SolvedList* list) : QStyledItemDelegate(list), m_list(list) {}

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& /*index*/) const override
    {
        return {0, 2 * option.fontMetrics.height() + zoomed(24) + cardList::gap};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        painter->save();
        paintRow(*painter, cardList::paintCard(*painter, option).adjusted(zoomed(14), 0, -zoomed(16), 0),
                 m_list->contentOf(index.row()));
        painter->restore();
    }

private:
    SolvedList* m_list;
};

} // namespace

SolvedList::SolvedList(std::vector<SolvedGame> finishes) : m_finishes(std::move(finishes))
{
    cardList::setUp(*this);
    setItemDelegate(new SolvedDelegate(this));
    setModel(new SolvedModel(this, static_cast<int>(m_finishes.size())));
    setCurrentIndex(model()->index(0, 0));
    connect(this, &QListView::clicked, this,
            [this](const QModelIndex& index) { emit chosen(finishAt(index.row())); });
    connect(&m_pars, &ParTimes::found, viewport(), qOverload<>(&QWidget::update));
}

RowContent SolvedList::contentOf(int row)
{
    const SolvedGame& finish = finishAt(row);
    const Tally& tally = finish.tally;
    const Layout layout = finish.givens.unpacked().layout();
    const auto par = finish.begunElsewhere || finish.isAided() ? std::nullopt : m_pars.of(finish);
    return {.icon = finish.daily ? Icon::Calendar : Icon::Grid,
            .title = Words::facts({Words::puzzleName(finish.name, layout), Words::level(finish.level, layout),
                                   Words::clock(tally.time),
                                   par ? ReviewWords::againstPar(tally.time, *par) : QString()}),
            .detail = Words::facts({QLocale().toString(toQDate(finish.date), QLocale::ShortFormat),
                                    tr("%n mistake(s)", nullptr, tally.mistakes),
                                    tr("%n hint(s)", nullptr, tally.hints)}),
            .verdict = finish.techniques ? tr("Review") : QString(),
            .tone = RowContent::Tone::Action};
}

void SolvedList::keyPressEvent(QKeyEvent* event)
{
    if (!cardList::opens(*event))
        QListView::keyPressEvent(event);
    else if (currentIndex().isValid() && !event->isAutoRepeat())
        emit chosen(finishAt(currentIndex().row()));
}

SolvedPage::SolvedPage(SolvedGameStore& records) : Page(tr("Solved games"), Body::Filling)
{
    const std::vector<SolvedGame>& finishes = records.book().finishes();
    if (finishes.empty()) {
        body()->addWidget(new EmptyState(Icon::Trophy, tr("Nothing solved yet"),
                                         tr("Finish a puzzle, and it will be here to review.")));
        return;
    }
    auto* list = new SolvedList(finishes);
    list->setAccessibleName(accessibleName());
    body()->addWidget(list);
    setFocusProxy(list);
    connect(list, &SolvedList::chosen, this, &SolvedPage::reviewRequested);
}

} // namespace ninegrid
