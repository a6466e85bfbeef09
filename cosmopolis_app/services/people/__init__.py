"""Who is calling: people, their memberships, their credentials and their sign-ins."""
