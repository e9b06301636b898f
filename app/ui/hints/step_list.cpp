#include "app/ui/hints/step_list.h"

#include "app/explain/explanation.h"
#include "app/render/theme.h"
#include "app/text/technique_text.h"
#include "app/ui/style/flat_style.h"
#include "app/ui/style/zoom.h"
#include "app/ui/widgets/labels.h"
#include "app/ui/widgets/rows.h"

#include <QPainter>
#include <QScroller>
#include <QStyledItemDelegate>

namespace ninegrid {
namespace {

class StepDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& /*index*/) const override
    {
        return {0, std::max(zoomed(touchTarget), 2 * option.fontMetrics.height() + zoomed(4))};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const Theme& theme = Theme::current();
        if (option.state.testFlag(QStyle::State_Selected))
            paintPanel(*painter, option.rect, theme.sameDigitTint, theme.accent,
                       option.state.testFlag(QStyle::State_HasFocus) ? 2 : 1);
        const QString text = index.data().toString();
        painter->save();
        paintRow(*painter, option.rect.adjusted(zoomed(8), 0, -zoomed(2), 0),
                 {.title = text.section(u'\n', 0, 0), .detail = text.section(u'\n', 1)});
        painter->restore();
    }
};

} // namespace

StepList::StepList(const QString& name)
{
    setAccessibleName(name);
    setItemDelegate(new StepDelegate(this));
    setUniformItemSizes(true);
    setFrameShape(QFrame::NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollMode(ScrollPerPixel);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    QScroller::grabGesture(viewport());
}

void StepList::addRow(const QString& title, const QString& detail)
{
    addItem(title + u'\n' + detail);
    item(count() - 1)->setToolTip(plainToolTip(detail));
}

void StepList::addSteps(std::span<const Deduction> steps)
{
    for (const Deduction& step : steps)
        addRow(TechniqueText::name(step.technique), Explanation::upshot(step));
}

} // namespace ninegrid
