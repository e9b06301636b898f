#pragma once

#include "app/session/race_news.h"

#include <QLabel>

namespace ninegrid {

/// A race's news, the latest first and for some seconds in strong colour, and as many of the older items as
/// fit. It takes no key and no click. Its text() is the latest item's.
class NewsPanel : public QLabel {
    Q_OBJECT

public:
    /// How long an item is drawn as a banner.
    static constexpr std::chrono::seconds freshFor{6};

    NewsPanel();

    /// Call with every change, and each second.
    void present(const SeatView& view, HostTime now);
    /// Draws everything so much larger.
    void setScale(qreal scale) { m_scale = scale; }
    QSize sizeHint() const override { return {240, 44}; }
    QSize minimumSizeHint() const override { return sizeHint(); }

signals:
    /// Somebody has finished, or the last minute has begun.
    void urgentNewsCame();

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void paintLatest(QPainter& painter, const QRect& area) const;

    RaceNews m_news;
    /// The latest first.
    std::vector<NewsItem> m_items;
    qreal m_scale = 1;
    int m_race = 0;
    HostTime m_freshUntil{};
    bool m_fresh = false;
};

} // namespace ninegrid
