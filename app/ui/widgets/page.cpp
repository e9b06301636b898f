#include "app/ui/widgets/page.h"

#include "app/ui/style/zoom.h"
#include "app/ui/widgets/button.h"
#include "app/ui/widgets/labels.h"
#include "app/ui/widgets/notice.h"

#include <QBoxLayout>
#include <QCoreApplication>
#include <QKeyEvent>
#include <QScrollArea>
#include <QScrollBar>
#include <QScroller>
#include <QTimer>

namespace ninegrid {
namespace {

/// Nothing scrolls sideways, so it asks for the width of its content and its scroll bar together.
class UprightScrollArea : public QScrollArea {
public:
    QSize minimumSizeHint() const override
    {
        return {widget()->minimumSizeHint().width() + verticalScrollBar()->sizeHint().width(),
                QScrollArea::minimumSizeHint().height()};
    }

protected:
    bool event(QEvent* event) override
    {
        if (event->type() == QEvent::LayoutRequest && width() < minimumSizeHint().width())
            updateGeometry();
        return QScrollArea::event(event);
    }
};

} // namespace

QScrollArea* makeScrolling(QWidget* content, const QString& name)
{
    auto* scroll = new UprightScrollArea;
    scroll->setAccessibleName(name);
    scroll->setFrameShape(QFrame::NoFrame);
    scroll->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    scroll->setWidgetResizable(true);
    scroll->setWidget(content);
    QScroller::grabGesture(scroll->viewport());
    return scroll;
}

void scrollIntoView(QWidget* widget)
{
    QTimer::singleShot(0, widget, [widget] {
        QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
        for (QWidget* holder = widget->parentWidget(); holder; holder = holder->parentWidget())
            if (auto* scroll = qobject_cast<QScrollArea*>(holder))
                scroll->ensureWidgetVisible(widget, 0, zoomed(16));
    });
}

Page::Page(const QString& title, Body kind)
    : m_kind(kind),
      m_title(makeLabel({}, TextStyle::Title)),
      m_notice(new Notice),
      m_header(new QHBoxLayout),
      m_body(new QVBoxLayout),
      m_footer(new QHBoxLayout)
{
    auto* back = Button::iconOnly(Icon::Back, tr("Back"));
    connect(back, &Button::clicked, this, &Page::backRequested);
    m_header->addWidget(back, 0, Qt::AlignTop);
    m_header->addWidget(m_title, 1);
    m_header->setSpacing(10);
    m_footer->setSpacing(10);
    m_body->setSpacing(12);
    m_body->setContentsMargins({});

    auto* column = new QVBoxLayout(this);
    // The margins that centre the column must not keep the window from shrinking.
    column->setSizeConstraint(QLayout::SetNoConstraint);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    column->addLayout(m_header);
    column->addWidget(m_notice);
    if (kind != Body::Scrolling) {
        column->addLayout(m_body, 1);
    } else {
        auto* content = new QWidget;
        content->setLayout(m_body);
        m_scroll = makeScrolling(content, title);
        column->addWidget(m_scroll, 1);
        setFocusProxy(m_scroll);
    }
    column->addLayout(m_footer);
    setTitle(title);
}

void Page::setTitle(const QString& title)
{
    m_title->setText(title);
    setAccessibleName(title);
    if (m_scroll)
        m_scroll->setAccessibleName(title);
}

void Page::addToHeader(QWidget* widget)
{
    m_header->addWidget(widget);
}

Page::Columns Page::addColumns()
{
    m_columns = new QBoxLayout(QBoxLayout::TopToBottom);
    m_body->addLayout(m_columns, 1);
    const Columns columns{new QVBoxLayout, new QVBoxLayout};
    m_columns->addLayout(columns.first);
    m_columns->addLayout(columns.second, 1);
    return columns;
}

QMargins Page::margins() const
{
    const int side = std::max(zoomed(12), std::min((width() - zoomed(960)) / 2,
                                                   m_kind == Body::WholeWindow ? width() / 30 : width()));
    const int top = std::clamp((height() - 540) / 10, 4, zoomed(16));
    return {side, top, side, std::max(zoomed(12), top)};
}

QSize Page::room() const
{
    return size().shrunkBy(margins());
}

bool Page::isWide() const
{
    return room().width() >= zoomed(860);
}

void Page::keyPressEvent(QKeyEvent* event)
{
    if (event->matches(QKeySequence::Cancel))
        emit backRequested();
    else
        QWidget::keyPressEvent(event);
}

void Page::hideEvent(QHideEvent* event)
{
    // What answered a press on this page is stale by the next visit.
    if (!event->spontaneous())
        m_notice->dismiss();
}

void Page::resizeEvent(QResizeEvent* /*event*/)
{
    layout()->setContentsMargins(margins());
    layout()->setSpacing(zoomed(10));
    for (QLayout* part : std::initializer_list<QLayout*>{m_header, m_body, m_footer})
        zoomSpacing(*part);
    if (m_columns) {
        m_columns->setDirection(isWide() ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom);
        m_columns->setStretch(0, isWide() ? 1 : 0);
    }
}

void Page::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::FontChange) {
        QResizeEvent again(size(), size());
        resizeEvent(&again);
    }
}

} // namespace ninegrid
