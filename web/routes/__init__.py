"""What answers an address: it reads the request, hands over to a job, and makes the reply."""
