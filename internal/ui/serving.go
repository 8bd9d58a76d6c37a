package ui

// showPhones starts the pages, if they are not running, and shows the links.
func (d *desk) showPhones() {
	if d.phones == nil {
		server, err := d.startPhones(d.game.Path())
		if err != nil {
			d.battle.refuse(err)
			return
		}
		d.phones = server
	}
	d.screen = newPhoneLinks(d.battle.session, d.phones)
}

func (d *desk) switchPhonesOff() {
	d.screen = d.battle
	if err := d.stopPhones(); err != nil {
		d.battle.refuse(err)
		return
	}
	d.battle.say("The phone pages are off. P starts them again, with the same links.")
}

func (d *desk) stopPhones() error {
	server := d.phones
	if server == nil {
		return nil
	}
	d.phones = nil
	return server.Close()
}
