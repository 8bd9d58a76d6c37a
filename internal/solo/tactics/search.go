package tactics

func (p *player) search(orders []Order) []Order { return orders }
